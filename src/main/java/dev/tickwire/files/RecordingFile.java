package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.model.FormatException;
import dev.tickwire.sim.recording.Playtest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads what the debug pack has recorded. */
public final class RecordingFile {
    private RecordingFile() {}

    /**
     * As far as it is whole.
     *
     * @throws FileProblem if none of it can be replayed
     */
    public static Playtest read(Path file) {
        if (Files.isDirectory(file)) {
            throw new FileProblem(file, "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.MOST_BYTES + 1);
            Limits.checkSize(file, bytes.length);
            // Decoding stops at bytes that are not UTF-8, and the text is then cut short there.
            CharBuffer text = CharBuffer.allocate(bytes.length);
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
            return Playtest.parse(text.flip().toString());
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        } catch (FormatException fault) {
            throw new FileProblem(file, String.valueOf(fault.getMessage()));
        } catch (OutOfMemoryError tooLarge) {
            throw new FileProblem(file, "is too large for the memory that Java was given; raise it with -Xmx");
        }
    }
}
