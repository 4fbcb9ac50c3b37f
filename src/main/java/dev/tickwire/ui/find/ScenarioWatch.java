package dev.tickwire.ui.find;

import dev.tickwire.edit.names.Respellings;
import dev.tickwire.edit.names.Respellings.Respelling;
import dev.tickwire.model.Content;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;

/** Offers to update the scenarios that an edit or undo would break by one of its {@link Respellings}. */
final class ScenarioWatch {
    private final Editing editing;
    private final Shell shell;
    private Content seen;

    private ScenarioWatch(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
        seen = editing.content();
    }

    static void follow(Editing editing, Shell shell) {
        ScenarioWatch watch = new ScenarioWatch(editing, shell);
        editing.onLoad(() -> watch.seen = editing.content());
        // Later, by when it is known whether the change was a load.
        editing.document().subscribe((old, now) -> Platform.runLater(watch::look));
    }

    private void look() {
        Content before = seen;
        seen = editing.content();
        Path level = editing.file().get();
        if (level == null || before.equals(seen)) {
            return;
        }
        List<Respelling> found = Respellings.between(before, seen, editing.levelName());
        if (!found.isEmpty()) {
            UnaryOperator<Value> change = scenario -> inScenario(found, scenario);
            shell.tasks().run("Reading scenarios", () -> ScenarioUpdate.of(level, change), update -> {
                if (!update.isEmpty()) {
                    offer(found, update, change);
                }
            });
        }
    }

    private static Value inScenario(List<Respelling> all, Value scenario) {
        Value changed = scenario;
        for (Respelling each : all) {
            changed = each.inScenario().apply(changed);
        }
        return changed;
    }

    private void offer(List<Respelling> found, ScenarioUpdate update, UnaryOperator<Value> change) {
        String news = found.size() == 1
                ? "The " + found.get(0).what() + " is now called \""
                        + found.get(0).text() + "\". The old name is"
                : found.size() + " names have changed. An old one is";
        ButtonType accept = Dialogs.verb("Update");
        Dialog<ButtonType> dialog = Dialogs.create(
                shell,
                "Update the scenarios?",
                Views.text(
                        news + " still in " + update.describe() + ".\n\nUpdating writes those files at once.",
                        "dialog-text"),
                accept,
                new ButtonType("Leave them", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.setOnHidden(event -> {
            if (accept.equals(dialog.getResult())) {
                update.apply(shell, change);
            }
        });
        dialog.show();
    }
}
