package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.json.DuplicateKey;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.Position;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes any of our JSON files. Each method throws a {@link FileProblem} if it cannot. */
public final class JsonFiles {
    private JsonFiles() {}

    public static JsonSource read(Path file) {
        return parse(file, JsonSource::parse);
    }

    static <T> T parse(Path file, Function<String, T> parser) {
        try {
            return parser.apply(text(file));
        } catch (JsonException fault) {
            throw new FileProblem(file, String.valueOf(fault.getMessage()));
        } catch (OutOfMemoryError tooLarge) {
            throw new FileProblem(file, "is too large for the memory that Java was given; raise it with -Xmx");
        }
    }

    static @Nullable JsonSource readIfThere(Path file) {
        return Files.exists(file) ? read(file) : null;
    }

    /** Reads one of Tickwire's own formats, in which a duplicate key is a mistake like any other. */
    public static <T> T read(Path file, Function<Value, T> format) {
        return strictly(file, read(file), format);
    }

    static <T> T strictly(Path file, JsonSource source, Function<Value, T> format) {
        if (!source.duplicateKeys().isEmpty()) {
            DuplicateKey first = source.duplicateKeys().get(0);
            throw new FileProblem(
                    file,
                    first.position() + ": " + first.path() + ": this key appears twice in its object; remove one");
        }
        return interpret(file, source, format);
    }

    /** Applies {@code format}, and gives a {@link FormatException} of its the file and the line. */
    static <T> T interpret(Path file, JsonSource source, Function<Value, T> format) {
        try {
            return format.apply(source.value());
        } catch (FormatException | JsonException fault) {
            String message = String.valueOf(fault.getMessage());
            throw new FileProblem(file, source.positionOf(message) + ": " + message);
        }
    }

    /** Changes a file atomically and keeps its formatting. One that does not exist counts as an empty object. */
    public static void update(Path file, UnaryOperator<Value> change) {
        JsonSource old = readIfThere(file);
        AtomicWrite.write(file, textOf(change.apply(old == null ? Obj.EMPTY : old.value()), old));
    }

    /** Writes a file atomically, in place of whatever it held. */
    public static void write(Path file, Value json) {
        AtomicWrite.write(file, textOf(json, null));
    }

    /** A file's text for a value, in the formatting of its old text if it has one. */
    public static String textOf(Value json, @Nullable JsonSource old) {
        return old == null ? Json.pretty(json) + "\n" : old.rewrite(json);
    }

    public static String text(Path file) {
        if (Files.isDirectory(file)) {
            throw new FileProblem(file, "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            Limits.check(file);
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes(Limits.MOST_BYTES + 1);
            Limits.checkSize(file, bytes.length);
            return decode(file, bytes);
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        }
    }

    private static String decode(Path file, byte[] bytes) {
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return UTF_8.newDecoder().decode(input).toString();
        } catch (CharacterCodingException notUtf8) {
            String good = new String(bytes, 0, input.position(), UTF_8);
            throw new FileProblem(
                    file,
                    Position.after(good)
                            + ": this is not UTF-8, which the game expects; save the file as UTF-8, not as UTF-16 or ANSI");
        }
    }
}
