package dev.tickwire.files;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Unresolved;
import dev.tickwire.json.Json;
import dev.tickwire.json.Records;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work, as recovery keeps it.
 *
 * @param file null for an untitled document
 * @param project the project file that lists it, or that it is; null if it stands alone
 * @param base the fingerprints of the files that the work started from
 */
public record UnsavedWork(
        Document document, @Nullable Path file, @Nullable Path project, List<Fingerprint> base, Instant taken) {
    private static final int VERSION = 1;

    /** The work as it is now. */
    public static UnsavedWork of(Document document, @Nullable DocumentFile file) {
        return new UnsavedWork(
                document,
                file == null ? null : file.path().toAbsolutePath(),
                null,
                file == null ? List.of() : file.fingerprints(),
                Instant.now());
    }

    /** The same as part of a project, where its file may not exist yet. */
    public UnsavedWork at(Path path, Path projectFile) {
        return new UnsavedWork(document, FileNames.absolute(path), FileNames.absolute(projectFile), base, taken);
    }

    /** @param content text inside the JSON, so that whatever is within the limits as a file is within them here */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Stored(
            @Nullable Path file,
            @Nullable Path project,
            List<Fingerprint> base,
            long taken,
            Value layout,
            String content,
            @Nullable Unresolved unresolved) {}

    Obj toJson() {
        // The large parts are put in afterwards, as binding would write and parse them once more.
        Stored rest = new Stored(
                file,
                project,
                base,
                taken.getEpochSecond(),
                Obj.EMPTY,
                "",
                document.isInMidMerge() ? document.unresolved() : null);
        return Records.writeFile(rest, VERSION)
                .with("layout", LayoutFormat.toJson(document.layout()))
                .with("content", Json.inline(document.content().json()));
    }

    static UnsavedWork read(Value json) {
        Stored kept = Records.readFile(json, Stored.class, VERSION);
        Value text = Json.parse(kept.content);
        Content content;
        if (kept.project == null) {
            content = ContentFile.contentOf(text);
        } else if (kept.project.equals(kept.file)) {
            ProjectFormat.read(text);
            content = new ProjectSettings(text.asObj());
        } else {
            content = new Level(text.asObj());
        }
        return new UnsavedWork(
                new Document(content, LayoutFormat.read(kept.layout))
                        .withUnresolved(Objects.requireNonNullElse(kept.unresolved, Unresolved.NONE)),
                kept.file,
                kept.project,
                kept.base,
                Instant.ofEpochSecond(kept.taken));
    }
}
