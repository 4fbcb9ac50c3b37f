package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Stands for a file's bytes, to tell later whether they are still the same. Times and sizes can miss a change. */
public record Fingerprint(@JsonValue String digest) {
    public static final Fingerprint ABSENT = new Fingerprint("absent");
    private static final Fingerprint UNREADABLE = new Fingerprint("unreadable");

    public static Fingerprint of(String text) {
        return of(text.getBytes(UTF_8));
    }

    static Fingerprint of(byte[] bytes) {
        return new Fingerprint(HexFormat.of().formatHex(sha256().digest(bytes)));
    }

    public static Fingerprint of(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return UNREADABLE;
        }
        try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), sha256())) {
            in.transferTo(OutputStream.nullOutputStream());
            return new Fingerprint(
                    HexFormat.of().formatHex(in.getMessageDigest().digest()));
        } catch (NoSuchFileException absent) {
            return ABSENT;
        } catch (IOException unreadable) {
            return UNREADABLE;
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java platform has SHA-256", impossible);
        }
    }
}
