package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.forms.Dialogs;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.jspecify.annotations.Nullable;

/** Exports one window's document: through the dialog, or again to where it went last. */
final class Exporter {
    private static final String FAILED = "Nothing was exported";

    private final Session session;
    private final Supplier<@Nullable DocumentFile> file;
    private final FileThread thread;
    private final Questions questions;

    /** Belongs to the file thread. */
    private @Nullable LastExport last;

    Exporter(Session session, Supplier<@Nullable DocumentFile> file, FileThread thread, Questions questions) {
        this.session = session;
        this.file = file;
        this.thread = thread;
        this.questions = questions;
    }

    void ask() {
        ExportSource source = source();
        thread.run(FAILED, () -> showDialog(source));
    }

    /** Opens the dialog instead if there is no last export, or if there is something to see first. */
    void repeat() {
        ExportSource source = source();
        thread.run(FAILED, () -> {
            LastExport again = last(source);
            ExportPreview preview = again == null ? null : ExportPreview.of(source, again.target(), again);
            if (preview == null
                    || preview.plan() == null
                    || !preview.errors().isEmpty()
                    || !preview.replacements().isEmpty()) {
                showDialog(source);
            } else {
                write(source, Objects.requireNonNull(preview.target()), preview.plan());
            }
        });
    }

    private ExportSource source() {
        return new ExportSource(
                session.editing().document().get(), session.editing().catalog().get(), file.get());
    }

    private @Nullable LastExport last(ExportSource source) {
        return last == null && source.file() != null
                ? LastExport.of(source.file().path())
                : last;
    }

    private void showDialog(ExportSource source) {
        LastExport before = last(source);
        ExportPreview accepted = FileThread.ask(() -> {
            GraphPath open = session.navigation().openBlueprint().get();
            try (ExportViewModel model = new ExportViewModel(source, before, open == null ? null : open.blueprint())) {
                ButtonType export = Dialogs.verb("Export");
                ExportPane pane = new ExportPane(model, questions);
                Dialog<ButtonType> dialog = Dialogs.create(
                        session.shell(), "Export " + session.editing().levelName(), pane, export, ButtonType.CANCEL);
                dialog.setOnShown(event -> Platform.runLater(pane::focusTarget));
                dialog.getDialogPane().lookupButton(export).setId("export-button");
                dialog.getDialogPane()
                        .lookupButton(export)
                        .disableProperty()
                        .bind(model.ready().not());
                return dialog.showAndWait().filter(export::equals).isPresent()
                        ? model.preview().get()
                        : null;
            }
        });
        if (accepted != null && accepted.target() != null && accepted.plan() != null) {
            write(source, accepted.target(), accepted.plan());
        }
    }

    private void write(ExportSource source, ExportTarget target, ExportPlan plan) {
        plan.write();
        LastExport done = new LastExport(target, plan.marks());
        last = done;
        String status = "Exported to " + plan.writes().get(0).path();
        FileThread.tell(() -> {
            if (plan.lacks().isEmpty()) {
                session.shell().notifyStatus(status);
            } else {
                session.shell().notifyWarning(status + ". " + Phrases.list(plan.lacks(), 1));
            }
        });
        DocumentFile from = source.file();
        if (from != null) {
            thread.run("The export's target will not be remembered", () -> done.rememberFor(from.path()));
        }
    }
}
