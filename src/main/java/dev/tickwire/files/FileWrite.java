package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A text that is to go into a file.
 *
 * @param before what the file held when the text was worked out
 */
public record FileWrite(Path path, String text, Fingerprint before) {
    /** What becomes of the file. */
    public enum Effect {
        NEW,
        CHANGED,
        UNCHANGED
    }

    public Effect effect() {
        return before.equals(Fingerprint.ABSENT)
                ? Effect.NEW
                : before.equals(Fingerprint.of(text)) ? Effect.UNCHANGED : Effect.CHANGED;
    }

    /**
     * Writes all of them, in this order, or none.
     *
     * @throws ChangedOnDisk if that would lose what somebody else has written since
     */
    public static void all(List<FileWrite> writes) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (FileWrite write : writes) {
            if (!List.of(write.before, Fingerprint.ABSENT, Fingerprint.of(write.text))
                    .contains(Fingerprint.of(write.path))) {
                throw new ChangedOnDisk(write.path);
            }
            files.put(write.path, write.text.getBytes(UTF_8));
        }
        AtomicWrite.all(files);
    }

    /** Deletes a file, unless somebody has changed it since it held {@code before}. */
    public static void deleteIfStill(Path file, Fingerprint before) {
        if (Fingerprint.of(file).equals(before)) {
            FileProblem.attempt(file, "deleted", () -> Files.delete(file));
        }
    }
}
