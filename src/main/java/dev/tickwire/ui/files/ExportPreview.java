package dev.tickwire.ui.files;

import dev.tickwire.files.FileProblem;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the export dialog shows for the form as it is filled in.
 *
 * @param plan null while the form is incomplete, or names something that is not there
 * @param errors why it cannot be written
 * @param replacements what it would replace, other than the last export's own work
 */
record ExportPreview(
        @Nullable ExportTarget target,
        @Nullable ExportPlan plan,
        String advice,
        List<String> errors,
        List<String> replacements) {
    static ExportPreview advising(String advice) {
        return new ExportPreview(null, null, advice, List.of(), List.of());
    }

    static ExportPreview failing(String error) {
        return new ExportPreview(null, null, "", List.of(error), List.of());
    }

    /** Reads files and runs the checks, so it is not for the UI thread. */
    static ExportPreview of(ExportSource source, ExportTarget target, @Nullable LastExport last) {
        try {
            ExportPlan plan = target.plan(source, last);
            return new ExportPreview(
                    target,
                    plan,
                    plan.errors().isEmpty() ? "" : "Nothing can be exported until these errors are fixed:",
                    plan.errors(),
                    plan.replacements());
        } catch (FileProblem problem) {
            return failing(String.valueOf(problem.getMessage()));
        }
    }
}
