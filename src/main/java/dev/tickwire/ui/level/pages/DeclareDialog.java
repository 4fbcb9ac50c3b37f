package dev.tickwire.ui.level.pages;

import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.TickList;
import dev.tickwire.ui.level.pages.DeclareViewModel.Draft;
import java.nio.file.Path;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** Lists what is about to be declared, with a form for each. */
final class DeclareDialog extends VBox {
    private final Shell shell;
    private final DeclareViewModel model;

    @FXML
    private ListView<Draft> list;

    @FXML
    private VBox page;

    @FXML
    private Label target;

    DeclareDialog(Editing editing, Shell shell, DeclareViewModel model, Path file) {
        this.shell = shell;
        this.model = model;
        Views.load(this, "declare-dialog");
        target.setText("Written at once to " + file);
        Views.showIf(list, model.drafts().size() > 1);
        TickList.install(list, Draft::wanted, draft -> draft.entry().get().name());
        list.getItems().setAll(model.drafts());
        list.getSelectionModel().select(model.first());
        PageHolder holder = new PageHolder(page);
        Runnable show = () -> holder.show(new DeclarationPage(
                editing,
                Objects.requireNonNullElse(list.getSelectionModel().getSelectedItem(), model.first()),
                model.isThreeD()));
        list.getSelectionModel().selectedItemProperty().subscribe(draft -> show.run());
        model.drafts().forEach(draft -> draft.entry().addListener((property, old, now) -> show.run()));
    }

    boolean ask() {
        return Dialogs.form(
                shell,
                model.drafts().size() == 1
                        ? "Declare " + model.first().entry().get().name()
                        : "Declare your game's types",
                this,
                "Declare");
    }
}
