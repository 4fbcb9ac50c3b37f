package dev.tickwire.files;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work, as recovery keeps it.
 *
 * @param file null for an untitled document
 * @param base the fingerprints of the files that the work started from
 */
public record Snapshot(Document document, @Nullable Path file, List<Fingerprint> base, Instant taken) {
    private static final int VERSION = 1;

    /** The work as it is now. */
    public static Snapshot of(Document document, @Nullable DocumentFile file) {
        return new Snapshot(
                document,
                file == null ? null : file.path().toAbsolutePath(),
                file == null ? List.of() : file.fingerprints(),
                Instant.now());
    }

    /** The content is text inside the JSON, so that whatever is within the limits as a file is within them here. */
    Obj toJson() {
        return Obj.EMPTY
                .with("version", VERSION)
                .with("file", Value.of(file == null ? null : file.toString()))
                .with("base", Arr.of(base, fingerprint -> new Str(fingerprint.digest())))
                .with("taken", (double) taken.getEpochSecond())
                .with("layout", LayoutFormat.toJson(document.layout()))
                .with("content", Json.inline(document.content().json()));
    }

    static Snapshot read(Value json) {
        Field root = Field.root(json);
        root.requireVersion(VERSION);
        String file = root.get("file").optionalText();
        return new Snapshot(
                new Document(
                        content(root.get("content")),
                        LayoutFormat.read(root.get("layout").value())),
                file == null ? null : Path.of(file),
                root.get("base").items().stream()
                        .map(digest -> new Fingerprint(digest.text()))
                        .toList(),
                Instant.ofEpochSecond((long) root.get("taken").number()));
    }

    private static Content content(Field text) {
        try {
            return ContentFile.contentOf(Json.parse(text.text()));
        } catch (JsonException damaged) {
            throw text.problem(damaged.reason());
        }
    }
}
