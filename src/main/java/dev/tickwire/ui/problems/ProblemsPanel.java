package dev.tickwire.ui.problems;

import dev.tickwire.check.Severity;
import dev.tickwire.ui.Checks.Found;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.PlaceCell;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** The list of problems. A click or Enter shows one; Shortcut+Enter fixes it, and with Shift all like it. */
public final class ProblemsPanel extends BorderPane {
    private final ProblemsViewModel model;

    private final TextField filter = new TextField();
    private final Button fix = new Button();
    private final Button fixAll = new Button();
    private final ListView<Found> list = new ListView<>();

    public ProblemsPanel(Session session) {
        model = new ProblemsViewModel(session.editing(), session.navigation(), session.shell());
        new FormLayout("problems")
                .put("errors", toggle(Severity.ERROR))
                .put("warnings", toggle(Severity.WARNING))
                .put("filter", filter)
                .put("fix", fix)
                .put("fixAll", fixAll)
                .put("list", list)
                .follow("checked", session.editing().checks().anyDone())
                .follow("clean", Bindings.isEmpty(session.editing().checks().all()))
                .on(
                        "fixSelected",
                        () -> model.remedies(selected()).get(0).action().run())
                .on("fixAllLikeSelected", () -> model.fixAllLike(selected()))
                .loadInto(this);
        filter.setOnKeyPressed(this::pressInFilter);
        filter.textProperty().bindBidirectional(model.filter);
        PlaceCell.install(
                list,
                model::tell,
                found -> session.navigation()
                        .reveal(found.file(), found.problem().place()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressInList);
        list.getSelectionModel().selectedItemProperty().addListener((property, old, now) -> showButtons());
        list.focusedProperty().addListener((property, was, focused) -> {
            if (focused && selected() == null) {
                list.getSelectionModel().selectFirst();
            }
        });

        model.shown.subscribe(this::showProblems);

        showProblems();
    }

    private ToggleButton toggle(Severity severity) {
        ToggleButton toggle = new ToggleButton();
        toggle.textProperty().bind(model.count(severity));
        toggle.selectedProperty().bindBidirectional(model.showing(severity));
        return toggle;
    }

    /** The selection stays on its problem, or in its row once that is fixed, so that the next can be fixed at once. */
    private void showProblems() {
        Found old = selected();
        int row = list.getSelectionModel().getSelectedIndex();
        List<Found> problems = model.shown;
        list.getItems().setAll(problems);
        if (old != null) {
            list.getSelectionModel()
                    .clearAndSelect(IntStream.range(0, problems.size())
                            .filter(i -> problems.get(i).file().equals(old.file())
                                    && problems.get(i).problem().code()
                                            == old.problem().code()
                                    && problems.get(i)
                                            .problem()
                                            .path()
                                            .equals(old.problem().path()))
                            .findFirst()
                            .orElse(Math.min(row, problems.size() - 1)));
        }
        showButtons();
    }

    private void showButtons() {
        Found problem = selected();
        int alike = model.fixesLike(problem).size();
        fix.setDisable(problem == null || model.remedies(problem).isEmpty());
        fixAll.setText("Fix all " + alike + " like this");
        Views.showIf(fixAll, alike > 1);
    }

    private void pressInFilter(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
        } else if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            list.getSelectionModel().selectFirst();
            list.requestFocus();
            event.consume();
        }
    }

    private void pressInList(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && event.isShortcutDown() && Views.hasFocusIn(list)) {
            (event.isShiftDown() ? fixAll : fix).fire();
            event.consume();
        }
    }

    private Found selected() {
        return list.getSelectionModel().getSelectedItem();
    }
}
