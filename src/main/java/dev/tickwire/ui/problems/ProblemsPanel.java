package dev.tickwire.ui.problems;

import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** The list of problems. A click or Enter shows one; Shortcut+Enter fixes it, and with Shift all like it. */
public final class ProblemsPanel extends BorderPane {
    private final ProblemsViewModel model;
    private final Node clean =
            Views.emptyState(Feather.CHECK_CIRCLE, "No problems. Mistakes show up here as you edit.");
    private final Node hidden = Views.emptyState(Feather.FILTER, "The filters hide every problem.");

    @FXML
    private ToggleButton errors;

    @FXML
    private ToggleButton warnings;

    @FXML
    private TextField filter;

    @FXML
    private Button fix;

    @FXML
    private Button fixAll;

    @FXML
    private ListView<Problem> list;

    public ProblemsPanel(Session session) {
        model = new ProblemsViewModel(session);
        Views.load(this, "problems");
        bind(errors, Severity.ERROR);
        bind(warnings, Severity.WARNING);
        filter.textProperty().bindBidirectional(model.filter());
        filter.addEventHandler(KeyEvent.KEY_PRESSED, this::pressInFilter);
        list.setCellFactory(unused -> new ProblemCell(model));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInList);
        list.getSelectionModel().selectedItemProperty().addListener((property, old, now) -> showButtons());
        list.focusedProperty().addListener((property, was, focused) -> {
            if (focused && selected() == null) {
                list.getSelectionModel().selectFirst();
            }
        });
        fix.setOnAction(event -> model.fix(selected()));
        fixAll.setOnAction(event -> model.fixAllLike(selected()));
        model.shown().addListener((ListChangeListener<Problem>) change -> showProblems());
        session.editing().problems().addListener((InvalidationListener) unused -> showPlaceholder());
        showProblems();
    }

    private void bind(ToggleButton toggle, Severity severity) {
        toggle.textProperty().bind(model.count(severity));
        toggle.selectedProperty().bindBidirectional(model.showing(severity));
    }

    /** The selection stays on its problem, or in its row once that is fixed, so that the next can be fixed at once. */
    private void showProblems() {
        Problem old = selected();
        int row = list.getSelectionModel().getSelectedIndex();
        List<Problem> problems = model.shown();
        list.getItems().setAll(problems);
        if (old != null) {
            list.getSelectionModel()
                    .clearAndSelect(IntStream.range(0, problems.size())
                            .filter(i -> problems.get(i).code() == old.code()
                                    && problems.get(i).path().equals(old.path()))
                            .findFirst()
                            .orElse(Math.min(row, problems.size() - 1)));
        }
        showPlaceholder();
        showButtons();
    }

    private void showPlaceholder() {
        list.setPlaceholder(model.isClean() ? clean : hidden);
    }

    private void showButtons() {
        Problem problem = selected();
        int alike = model.fixesLike(problem).size();
        fix.setDisable(problem == null || model.fixLabel(problem) == null);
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
        Problem problem = selected();
        if (event.getCode() != KeyCode.ENTER || problem == null) {
            return;
        }
        event.consume();
        if (!event.isShortcutDown()) {
            model.reveal(problem);
        } else if (event.isShiftDown()) {
            model.fixAllLike(problem);
        } else {
            model.fix(problem);
        }
    }

    private Problem selected() {
        return list.getSelectionModel().getSelectedItem();
    }
}
