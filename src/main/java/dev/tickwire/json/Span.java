package dev.tickwire.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in a well-formed text.
 *
 * @param entryStart the start of the key for a member of an object, and otherwise of the value
 * @param position the line and column of {@code entryStart}
 * @param children the items or members, in the text's order, overridden ones included
 */
record Span(
        int entryStart,
        Position position,
        int start,
        int end,
        @Nullable String key,
        List<Span> children) {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,9})]");

    static Span of(String text) {
        try (JsonParser parser = ValueReader.FACTORY.createParser(text)) {
            parser.nextToken();
            return read(parser);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Span read(JsonParser parser) throws IOException {
        JsonLocation entry = parser.currentTokenLocation();
        String key = parser.hasToken(JsonToken.FIELD_NAME) ? parser.currentName() : null;
        JsonToken first = key == null ? parser.currentToken() : parser.nextToken();
        int start = (int) parser.currentTokenLocation().getCharOffset();
        List<Span> children = new ArrayList<>();
        while (first.isStructStart() && !parser.nextToken().isStructEnd()) {
            children.add(read(parser));
        }
        int length = parser.getTextLength();
        long end = first == JsonToken.VALUE_STRING
                ? parser.currentLocation().getCharOffset()
                : parser.currentTokenLocation().getCharOffset() + length;
        return new Span((int) entry.getCharOffset(), Position.of(entry), start, (int) end, key, List.copyOf(children));
    }

    /** Follows a path as messages spell it. A key may itself hold dots and brackets, so the longest that exists wins. */
    Span follow(String path) {
        if (!children.isEmpty() && children.get(0).key == null) {
            Matcher index = INDEX.matcher(path);
            int item = index.lookingAt() ? Integer.parseInt(index.group(1)) : Integer.MAX_VALUE;
            return item < children.size() ? children.get(item).follow(path, index.end()) : this;
        }
        Span found = null;
        int longest = 1;
        for (Span member : children) {
            if (member.key != null && member.key.length() >= longest && startsWithKey(path, member.key)) {
                found = member;
                longest = member.key.length();
            }
        }
        return found == null ? this : found.follow(path, longest);
    }

    private Span follow(String path, int from) {
        return follow(path.substring(path.startsWith(".", from) ? from + 1 : from));
    }

    private static boolean startsWithKey(String path, String key) {
        return path.equals(key) || (path.startsWith(key) && ".[:".indexOf(path.charAt(key.length())) >= 0);
    }
}
