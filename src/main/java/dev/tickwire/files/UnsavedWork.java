package dev.tickwire.files;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Json;
import dev.tickwire.json.Records;
import dev.tickwire.model.Obj;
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
public record UnsavedWork(Document document, @Nullable Path file, List<Fingerprint> base, Instant taken) {
    private static final int VERSION = 1;

    /** The work as it is now. */
    public static UnsavedWork of(Document document, @Nullable DocumentFile file) {
        return new UnsavedWork(
                document,
                file == null ? null : file.path().toAbsolutePath(),
                file == null ? List.of() : file.fingerprints(),
                Instant.now());
    }

    /** @param content text inside the JSON, so that whatever is within the limits as a file is within them here */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Stored(@Nullable Path file, List<Fingerprint> base, long taken, Value layout, String content) {}

    Obj toJson() {
        return Records.writeFile(
                new Stored(
                        file,
                        base,
                        taken.getEpochSecond(),
                        LayoutFormat.toJson(document.layout()),
                        Json.inline(document.content().json())),
                VERSION);
    }

    static UnsavedWork read(Value json) {
        Stored kept = Records.readFile(json, Stored.class, VERSION);
        Document document =
                new Document(ContentFile.contentOf(Json.parse(kept.content)), LayoutFormat.read(kept.layout));
        return new UnsavedWork(document, kept.file, kept.base, Instant.ofEpochSecond(kept.taken));
    }
}
