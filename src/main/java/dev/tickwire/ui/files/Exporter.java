package dev.tickwire.ui.files;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportPlan.Remark;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.model.Phrases;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Session;
import org.jspecify.annotations.Nullable;

/** Exports one window's document: through the dialog, or again to where it went last. */
final class Exporter {
    private final Session session;
    private final FileThread thread;
    private final Questions questions;

    /** Belongs to the file thread. */
    private @Nullable LastExport last;

    Exporter(Session session, FileThread thread, Questions questions) {
        this.session = session;
        this.thread = thread;
        this.questions = questions;
    }

    /** @param again whether to repeat the last export, without the dialog unless there is something to see first */
    void export(@Nullable DocumentFile file, boolean again) {
        ExportSource source = new ExportSource(
                session.editing().document().get(), session.editing().catalog().get(), file);
        thread.run("Nothing was exported", () -> {
            last = last == null && file != null ? LastExport.of(file.path()) : last;
            ExportPlan plan = again ? repeated(source) : null;
            plan = plan != null ? plan : FileThread.ask(() -> ask(source));
            if (plan != null) {
                write(plan, file);
            }
        });
    }

    private @Nullable ExportPlan repeated(ExportSource source) {
        try {
            ExportPlan plan = last == null ? null : new ExportPlan(source, last.target(), last);
            return plan == null || plan.has(Remark.ERROR) || plan.has(Remark.REPLACEMENT) ? null : plan;
        } catch (FileProblem shownInTheDialog) {
            return null;
        }
    }

    private @Nullable ExportPlan ask(ExportSource source) {
        GraphPath open = session.navigation().openBlueprint().get();
        ExportForm form =
                new ExportForm(source, open == null ? null : open.blueprint(), questions.chooser("Export to"));
        return new ExportDialog(source, last, form)
                .ask(session.shell(), "Export " + session.editing().levelName());
    }

    private void write(ExportPlan plan, @Nullable DocumentFile file) {
        LastExport done = plan.write();
        last = done;
        String status = "Exported to " + plan.writes().get(0).path();
        FileThread.tell(() -> {
            if (plan.has(Remark.LACK)) {
                session.shell().notifyWarning(status + ". " + Phrases.list(plan.remarks(Remark.LACK), 1));
            } else {
                session.shell().notifyStatus(status);
            }
        });
        if (file != null) {
            thread.run("The export's target will not be remembered", () -> done.rememberFor(file.path()));
        }
    }
}
