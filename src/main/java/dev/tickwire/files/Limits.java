package dev.tickwire.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.tickwire.json.Json;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The largest files that Tickwire opens. A file is held to them as a stream, before any of it is kept in memory. */
public final class Limits {
    public static final int MOST_MEGABYTES = 256;
    public static final int MOST_NODES = 500_000;
    public static final int MOST_VALUES = 20_000_000;

    private static final long MEGABYTE = 1 << 20;
    static final int MOST_BYTES = (int) (MOST_MEGABYTES * MEGABYTE);

    private Limits() {}

    static void check(Path file) throws IOException {
        long size = Files.size(file);
        checkSize(file, size);
        if (size > MEGABYTE) {
            try (InputStream in = Files.newInputStream(file);
                    JsonParser parser = new JsonFactory().createParser(in)) {
                count(file, parser);
            } catch (JsonProcessingException | CharConversionException notJson) {
                // Reading the file comes next, and says why in plain words.
            }
        }
    }

    static void checkSize(Path file, long size) {
        if (size > MOST_BYTES) {
            throw past(file, "is larger than " + MOST_MEGABYTES + " MB");
        }
    }

    private static void count(Path file, JsonParser parser) throws IOException {
        int values = 0;
        int nodes = 0;
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            JsonStreamContext context = parser.getParsingContext();
            if (context.getNestingDepth() > Json.DEEPEST) {
                throw past(
                        file,
                        "line " + parser.currentLocation().getLineNr() + ": lists and objects nest more than "
                                + Json.DEEPEST + " deep");
            }
            if ((token.isStructStart() || token.isScalarValue()) && ++values > MOST_VALUES) {
                throw past(file, String.format(Locale.ROOT, "has more than %,d values", MOST_VALUES));
            }
            if (token == JsonToken.START_OBJECT && isNodeList(context.getParent()) && ++nodes > MOST_NODES) {
                throw past(file, String.format(Locale.ROOT, "has more than %,d nodes", MOST_NODES));
            }
        }
    }

    private static boolean isNodeList(JsonStreamContext context) {
        return context.inArray() && "nodes".equals(context.getParent().getCurrentName());
    }

    private static FileProblem past(Path file, String excess) {
        return new FileProblem(file, excess + ", which is Tickwire's limit");
    }
}
