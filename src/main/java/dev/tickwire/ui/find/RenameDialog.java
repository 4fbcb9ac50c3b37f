package dev.tickwire.ui.find;

import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Renames anything everywhere in the level, and offers to update the scenarios that use it. */
public final class RenameDialog extends VBox {
    @FXML
    private TextField newName;

    @FXML
    private Label refusal;

    @FXML
    private Label extent;

    @FXML
    private CheckBox scenarios;

    @FXML
    private Label scenarioNote;

    private RenameDialog(RenameModel model, String proposed) {
        Views.load(this, "rename");
        newName.setText(proposed);
        extent.setText(model.extent());
        scenarios.setText("Also update " + model.scenarios().describe());
        Views.showIf(scenarios, !model.scenarios().isEmpty());
        Views.showIf(scenarioNote, !model.scenarios().isEmpty());
        model.cautions().forEach(caution -> getChildren().add(Views.text(caution, "rename-caution")));
    }

    public static void show(Editing editing, Shell shell, Name name) {
        show(editing, shell, name, text -> {});
    }

    /** Asks for the new name, once the scenarios have been read. {@code renamed} gets it if the user goes through with it. */
    public static void show(Editing editing, Shell shell, Name name, Consumer<String> renamed) {
        prepare(editing, shell, name, model -> ask(editing, shell, model, name.text(), renamed));
    }

    /** For a name that was edited where it stands: renames at once, unless there is something to offer or to point out. */
    public static void renameTo(Editing editing, Shell shell, Name name, String text) {
        prepare(editing, shell, name, model -> {
            if (model.scenarios().isEmpty() && model.cautions().isEmpty()) {
                rename(editing, shell, model, text, false, done -> {});
            } else {
                ask(editing, shell, model, text, done -> {});
            }
        });
    }

    private static void prepare(Editing editing, Shell shell, Name name, Consumer<RenameModel> ready) {
        Supplier<Uses> uses = editing.usesLater();
        Path file = editing.file().get();
        shell.tasks().run("Finding uses", () -> new RenameModel(uses.get(), name, file), ready);
    }

    private static void ask(
            Editing editing, Shell shell, RenameModel model, String proposed, Consumer<String> renamed) {
        RenameDialog view = new RenameDialog(model, proposed);
        ButtonType accept = Dialogs.verb("Rename");
        Dialog<ButtonType> dialog =
                Dialogs.create(shell, "Rename " + model.name().describe(), view, accept, ButtonType.CANCEL);
        view.newName.textProperty().subscribe(typed -> {
            String reason = model.refusal(typed.strip());
            view.refusal.setText(reason);
            Views.showIf(view.extent, reason == null);
            Views.showIf(view.refusal, reason != null);
            dialog.getDialogPane()
                    .lookupButton(accept)
                    .setDisable(
                            reason != null || typed.strip().equals(model.name().text()));
        });
        dialog.setOnShown(event -> Platform.runLater(view.newName::requestFocus));
        dialog.setOnHidden(event -> {
            if (accept.equals(dialog.getResult())) {
                rename(editing, shell, model, view.newName.getText().strip(), view.scenarios.isSelected(), renamed);
            }
        });
        dialog.show();
    }

    private static void rename(
            Editing editing,
            Shell shell,
            RenameModel model,
            String text,
            boolean withScenarios,
            Consumer<String> renamed) {
        editing.applyInBackground("Rename " + model.name().describe(), model.edit(text), () -> {
            renamed.accept(text);
            if (withScenarios && !model.scenarios().isEmpty()) {
                model.scenarios().apply(shell, model.intent(text));
            }
        });
    }
}
