package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Stands for a file's bytes, to tell later whether they are still the same. Times and sizes can miss a change. */
public record Fingerprint(@JsonValue String digest) {
    public static final Fingerprint ABSENT = new Fingerprint("absent");
    private static final Fingerprint UNREADABLE = new Fingerprint("unreadable");

    public static Fingerprint of(String text) {
        return of(text.getBytes(UTF_8));
    }

    static Fingerprint of(byte[] bytes) {
        return new Fingerprint(Hashing.sha256().hashBytes(bytes).toString());
    }

    public static Fingerprint of(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return UNREADABLE;
        }
        try {
            return new Fingerprint(
                    MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString());
        } catch (NoSuchFileException absent) {
            return ABSENT;
        } catch (IOException unreadable) {
            return UNREADABLE;
        }
    }
}
