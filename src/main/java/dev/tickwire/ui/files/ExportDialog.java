package dev.tickwire.ui.files;

import dev.tickwire.files.FileProblem;
import dev.tickwire.files.export.Bindables;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportPlan.Remark;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Asks where to export. Whenever a field changes, it works the export out off the UI thread and shows the outcome. */
final class ExportDialog {
    private final ExportSource source;
    private final Function<ExportTarget, ExportPlan> planner;
    private final ExportForm form;
    private final ExportPreview preview = new ExportPreview();
    private final LatestJob planning = new LatestJob("tickwire-export");

    /** That of the form as it is now, if it can be written. */
    private final ObjectProperty<@Nullable ExportPlan> ready = new SimpleObjectProperty<>();

    private record Outcome(@Nullable ExportPlan plan, List<String> errors, Map<String, List<String>> bindable) {}

    ExportDialog(
            ExportSource source,
            Function<ExportTarget, ExportPlan> planner,
            @Nullable LastExport last,
            ExportForm form) {
        this.source = source;
        this.planner = planner;
        this.form = form;
        if (last != null) {
            form.fillIn(last.target());
        }
        form.getChildren().add(preview);
        form.onChange(this::plan);
        plan();
    }

    /** Null if the user cancels. */
    @Nullable
    ExportPlan ask(Shell shell, String title) {
        boolean accepted = Dialogs.form(shell, title, form, "Export", form::focusPlace, button -> {
            button.setId("export-button");
            button.disableProperty().bind(ready.isNull().or(preview.lacksConsent()));
        });
        return accepted ? ready.get() : null;
    }

    private void plan() {
        ready.set(null);
        planning.forget();
        String missing = form.missing();
        try {
            if (missing != null) {
                preview.showInstead(missing, List.of());
            } else {
                ExportTarget target = form.target();
                planning.run(() -> workOut(target), this::show);
            }
        } catch (InvalidPathException invalid) {
            preview.showInstead("That is not a path that the system accepts: " + invalid.getReason(), List.of());
        }
    }

    private Outcome workOut(ExportTarget target) {
        Map<String, List<String>> bindable = Map.of();
        try {
            bindable = target instanceof ExportTarget.IntoLevel into ? Bindables.in(into, source) : Map.of();
            ExportPlan plan = planner.apply(target);
            return new Outcome(plan.has(Remark.ERROR) ? null : plan, plan.remarks(Remark.ERROR), bindable);
        } catch (FileProblem problem) {
            return new Outcome(null, List.of(String.valueOf(problem.getMessage())), bindable);
        }
    }

    private void show(Outcome outcome) {
        if (outcome.plan == null) {
            preview.showInstead("Nothing can be exported until these errors are fixed:", outcome.errors);
        } else {
            preview.show(outcome.plan);
        }
        ready.set(outcome.plan);
        form.offer(outcome.bindable);
    }
}
