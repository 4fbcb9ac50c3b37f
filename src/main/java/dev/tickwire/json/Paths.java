package dev.tickwire.json;

import dev.tickwire.model.Arr;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows paths as messages spell them. A key may itself hold dots and brackets, so the longest that exists wins. */
final class Paths {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,9})]");

    private Paths() {}

    static Span follow(Span span, String path) {
        if (span.value() instanceof Arr) {
            Matcher index = INDEX.matcher(path);
            int item = index.lookingAt() ? Integer.parseInt(index.group(1)) : Integer.MAX_VALUE;
            return item < span.children().size() ? follow(span.children().get(item), rest(path, index.end())) : span;
        }
        for (int end = path.length(); end > 0; end--) {
            Span member = end == path.length() || ".[:".indexOf(path.charAt(end)) >= 0
                    ? span.member(path.substring(0, end))
                    : null;
            if (member != null) {
                return follow(member, rest(path, end));
            }
        }
        return span;
    }

    private static String rest(String path, int end) {
        return path.substring(path.startsWith(".", end) ? end + 1 : end);
    }
}
