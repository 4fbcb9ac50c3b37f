package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import dev.tickwire.model.FormatException;
import dev.tickwire.sim.recording.Playtest;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads what the debug pack has recorded, plain or gzipped. */
public final class RecordingFile {
    private static final Pattern START =
            Pattern.compile("\\W*(\"version\"\\s*:\\s*\\d+\\s*,\\s*)?(\"full\"\\s*:\\s*true\\s*,\\s*)?\"takes\"\\s*:");
    private static final int START_BYTES = 200;

    private RecordingFile() {}

    /** Whether a file starts as a recording does, or is named as one. A browser may have put a number into that name. */
    public static boolean isOne(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return String.valueOf(file.getFileName()).matches("(?i).*(\\.recording( ?\\(\\d+\\))?\\.json|\\.gz)")
                    || START.matcher(new String(in.readNBytes(START_BYTES), UTF_8))
                            .lookingAt();
        } catch (IOException toldOnOpening) {
            return false;
        }
    }

    /**
     * As far as it is whole.
     *
     * @throws FileProblem if none of it can be replayed
     */
    public static Playtest read(Path file) {
        if (Files.isDirectory(file)) {
            throw new FileProblem(file, "is a folder, not a file");
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(Short.BYTES);
            boolean gzipped = (in.read() | in.read() << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
            in.reset();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                ByteStreams.limit(gzipped ? new GZIPInputStream(in) : in, Limits.MOST_BYTES + 1L)
                        .transferTo(bytes);
            } catch (EOFException | ZipException damaged) {
                // The text is cut short there, and the ticks' seals tell whether it went wrong before.
            }
            Limits.checkSize(file, bytes.size());
            String text = bytes.toString(UTF_8);
            if (text.startsWith("\uFFFD")) {
                throw new FileProblem(file, "is not UTF-8; a recording must stay as the game wrote it, or be gzipped");
            }
            return Playtest.parse(text);
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        } catch (FormatException fault) {
            throw new FileProblem(file, String.valueOf(fault.getMessage()));
        } catch (OutOfMemoryError tooLarge) {
            throw new FileProblem(file, "is too large for the memory that Java was given; raise it with -Xmx");
        }
    }
}
