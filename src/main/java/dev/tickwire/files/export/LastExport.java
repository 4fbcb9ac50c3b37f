package dev.tickwire.files.export;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.json.Records;
import dev.tickwire.model.Obj;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A document's last export from the window, kept in the user's folder and never in the project.
 *
 * @param marks what it wrote, which the next export to the same target may replace without asking
 */
public record LastExport(ExportTarget target, List<Fingerprint> marks) {
    private static final String MARKS = "marks";

    /** Null if there was none, or its record is unusable. */
    public static @Nullable LastExport of(Path document) {
        try {
            return JsonFiles.read(UserFolders.recordOf("exports", document), json -> read(json.asObj()));
        } catch (FileProblem none) {
            return null;
        }
    }

    public void rememberFor(Path document) {
        JsonFiles.write(
                UserFolders.recordOf("exports", document),
                Records.write(target).asObj().with(MARKS, Records.write(marks)));
    }

    List<Fingerprint> marksAt(ExportTarget next) {
        boolean same = target.getClass() == next.getClass()
                && Objects.equals(target.blueprint(), next.blueprint())
                && FileNames.absolute(target.path()).equals(FileNames.absolute(next.path()));
        return same ? marks : List.of();
    }

    private static LastExport read(Obj json) {
        Class<? extends ExportTarget> kind = json.has("project")
                ? ExportTarget.WholeProject.class
                : json.has("folder")
                        ? ExportTarget.Folder.class
                        : json.has("file") ? ExportTarget.JsonFile.class : ExportTarget.IntoLevel.class;
        return new LastExport(
                Records.read(json.without(MARKS), kind), List.of(Records.read(json.get(MARKS), Fingerprint[].class)));
    }
}
