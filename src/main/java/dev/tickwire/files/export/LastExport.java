package dev.tickwire.files.export;

import dev.tickwire.files.FileProblem;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A document's last export, kept in the user's folder and never in the project.
 *
 * @param marks what it wrote, which the next export may replace without asking
 */
public record LastExport(ExportTarget target, Set<Fingerprint> marks) {
    /** Null if there was none, or its record is unusable. */
    public static @Nullable LastExport of(Path document) {
        try {
            return JsonFiles.read(recordOf(document), LastExport::read);
        } catch (FileProblem none) {
            return null;
        }
    }

    public void rememberFor(Path document) {
        JsonFiles.write(
                recordOf(document), toJson(target).with("marks", Arr.of(marks, mark -> new Str(mark.digest()))));
    }

    private static Path recordOf(Path document) {
        return UserFolders.recordOf("exports", document);
    }

    private static Obj toJson(ExportTarget target) {
        if (target instanceof ExportTarget.IntoLevel into) {
            Obj json = Obj.EMPTY
                    .with("blueprint", into.blueprint())
                    .with("level", into.path().toString())
                    .with("name", into.name())
                    .with("pack", Value.of(into.withPack()));
            return into.bind() == null
                    ? json
                    : json.with("entity", into.bind().entity())
                            .with("event", into.bind().event());
        }
        if (target instanceof ExportTarget.JsonFile json) {
            return Obj.EMPTY
                    .with("blueprint", json.blueprint())
                    .with("file", json.path().toString());
        }
        return Obj.EMPTY.with("folder", target.path().toString());
    }

    private static LastExport read(Value json) {
        Field root = Field.root(json);
        return new LastExport(
                target(root),
                root.get("marks").items().stream()
                        .map(mark -> new Fingerprint(mark.text()))
                        .collect(Collectors.toSet()));
    }

    private static ExportTarget target(Field root) {
        if (root.get("folder").isPresent()) {
            return new ExportTarget.Folder(Path.of(root.get("folder").text()));
        }
        String blueprint = root.get("blueprint").text();
        if (root.get("file").isPresent()) {
            return new ExportTarget.JsonFile(blueprint, Path.of(root.get("file").text()));
        }
        ExportTarget.Bind bind = root.get("entity").isPresent()
                ? new ExportTarget.Bind(
                        root.get("entity").text(), root.get("event").text())
                : null;
        return new ExportTarget.IntoLevel(
                blueprint,
                Path.of(root.get("level").text()),
                root.get("name").text(),
                bind,
                root.get("pack").bool(false));
    }
}
