package dev.tickwire.json;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The two JSON texts that a file with git's conflict markers stands for. Without conflicts they are one. */
public record MarkedText(JsonSource mine, JsonSource theirs) {
    private static final Pattern OPENING = Pattern.compile("^\uFEFF?(<{7,})(?!\\S)", Pattern.MULTILINE);
    private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(\\r\\n|\\r|\\n|\\z)");

    /** The parts of a file, in their order, with the sign of the marker that starts each. */
    private enum Section {
        SHARED('>'),
        MINE('<'),
        BASE('|'),
        THEIRS('=');

        final char sign;

        Section(char sign) {
            this.sign = sign;
        }
    }

    /**
     * Reads a text with or without markers. What the diff3 style shows of the base is passed over.
     *
     * @throws JsonException if a marker is missing or a side is not JSON, with the place in the marked text
     */
    public static MarkedText parse(String text) {
        if (!text.contains("<<<<<<<") || !OPENING.matcher(text).find()) {
            JsonSource only = JsonSource.parse(text);
            return new MarkedText(only, only);
        }
        return new MarkedText(side(text, Section.MINE), side(text, Section.THEIRS));
    }

    /** Two JSON texts as one, with markers around each part that differs. Any choice of sides, marker by marker, leaves valid JSON. */
    public static String write(String mine, String theirs) {
        return MarkerWriter.write(mine, theirs);
    }

    private static JsonSource side(String text, Section kept) {
        List<Integer> lineNumbers = new ArrayList<>();
        String side = linesOf(text, kept, lineNumbers);
        try {
            return JsonSource.parse(side);
        } catch (JsonException fault) {
            int line = lineNumbers.get(Math.min(fault.position().line(), lineNumbers.size()) - 1);
            throw new JsonException(
                    new Position(line, fault.position().column()),
                    "the file has merge conflict markers, and is not JSON with "
                            + (kept == Section.MINE ? "your" : "their") + " side of each: " + fault.reason());
        }
    }

    /** @param lineNumbers gets the number of each line that is kept */
    private static String linesOf(String text, Section kept, List<Integer> lineNumbers) {
        StringBuilder out = new StringBuilder(text.length());
        Section section = Section.SHARED;
        int width = 0;
        int opened = 0;
        Matcher lines = LINE.matcher(text);
        for (int number = 1; lines.find(); number++) {
            String line = lines.group(1);
            Section before = section;
            if (section != Section.SHARED) {
                section = after(section, line, width);
            } else if (OPENING.matcher(line).lookingAt()) {
                section = Section.MINE;
                width = line.length() - StringUtils.stripStart(line, "<\uFEFF").length();
                if (line.charAt(0) != '<') {
                    out.append(line.charAt(0));
                    width--;
                }
                opened = number;
            }
            if (section == before && (section == kept || section == Section.SHARED)) {
                out.append(lines.group());
                lineNumbers.add(number);
            }
        }
        if (section != Section.SHARED) {
            String missing = String.valueOf((section == Section.THEIRS ? Section.SHARED : Section.THEIRS).sign)
                    .repeat(width);
            throw new JsonException(
                    new Position(opened, 1), "the merge conflict markers that start here lack their " + missing);
        }
        return out.toString();
    }

    private static Section after(Section section, String line, int width) {
        List<Section> possible =
                section == Section.THEIRS ? List.of(Section.SHARED) : List.of(Section.BASE, Section.THEIRS);
        String word = StringUtils.substringBefore(line, ' ');
        return possible.stream()
                .filter(next -> word.equals(String.valueOf(next.sign).repeat(width)))
                .findFirst()
                .orElse(section);
    }
}
