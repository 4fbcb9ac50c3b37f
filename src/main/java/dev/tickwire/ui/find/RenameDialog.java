package dev.tickwire.ui.find;

import dev.tickwire.edit.names.Name;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Renames anything everywhere in the level and its project, and offers to update the scenarios that use it. */
public final class RenameDialog {
    private RenameDialog() {}

    /** Asks for the new name, once the scenarios have been read. */
    public static void show(Editing editing, Shell shell, Name name) {
        show(editing, shell, editing.current().get(), name);
    }

    /** The same for a name of another file. One of the project file is a game variable. */
    public static void show(Editing editing, Shell shell, OpenFile file, Name name) {
        RenameModel.prepare(editing, shell, new FoundName(file, name), model -> ask(shell, model, name.text()));
    }

    /** For a name that was edited where it stands: renames at once, unless there is something to offer or to point out. */
    public static void renameTo(Editing editing, Shell shell, Name name, String text) {
        renameTo(editing, shell, editing.current().get(), name, text);
    }

    /** The same for a name of another file. */
    public static void renameTo(Editing editing, Shell shell, OpenFile file, Name name, String text) {
        RenameModel.prepare(editing, shell, new FoundName(file, name), model -> {
            if (model.scenarios().isEmpty()
                    && model.cautions().isEmpty()
                    && (model.shared().files().size() == 1
                            || (file.role() == OpenFile.Role.PROJECT && model.accepts(text)))) {
                model.rename(text, false);
            } else {
                ask(shell, model, text);
            }
        });
    }

    private static void ask(Shell shell, RenameModel model, String proposed) {
        TextField newName = new TextField(proposed);
        CheckBox scenarios = new CheckBox("Also update " + model.scenarios().describe());
        Form form = new FormLayout("rename")
                .put("newName", newName)
                .put("scenarios", scenarios)
                .put("inScenarios", !model.scenarios().isEmpty())
                .put("places", model.places())
                .follow("refusal", () -> model.refusal(newName.getText().strip()))
                .load();
        model.cautions().forEach(caution -> form.getChildren().add(Views.text(caution, "rename-caution")));
        Consumer<Node> guard = button -> newName.textProperty().subscribe(typed -> {
            Live.refresh(form);
            button.setDisable(!model.accepts(typed.strip()));
        });
        if (Dialogs.form(shell, model.title(), form, "Rename", newName::requestFocus, guard)) {
            model.rename(newName.getText().strip(), scenarios.isSelected());
        }
    }
}
