package dev.tickwire.model;

import java.util.List;

/** Counts, lists and long texts as messages word them. */
public final class Phrases {
    private Phrases() {}

    /** Such as {@code 1 node} or {@code 1,200 nodes}. */
    public static String count(long number, String noun) {
        return count(number, noun, noun + "s");
    }

    /** For a noun whose plural is not made with an s. */
    public static String count(long number, String one, String many) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.append(' ').append(number == 1 ? one : many).toString();
    }

    /** Such as {@code a, b and 3 more}. */
    public static String list(List<String> items, int most) {
        return first(items, most) + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** Such as {@code a, b, …}. */
    public static String openList(List<String> items, int most) {
        return first(items, most) + (items.size() > most ? ", …" : "");
    }

    /** Takes texts, not objects: calling {@code toString} on any object puts every such method into the game pack. */
    private static String first(List<String> items, int most) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size() && i < most; i++) {
            text.append(i == 0 ? "" : ", ").append(items.get(i));
        }
        return text.toString();
    }

    /** At most {@code longest} chars of the text, and an ellipsis if there are more. */
    public static String shortened(String text, int longest) {
        return excerpt(text, 0, longest);
    }

    /** The same from {@code start} on, with an ellipsis on each side that is cut. No cut splits a surrogate pair. */
    public static String excerpt(String text, int start, int longest) {
        int from = boundary(text, start);
        int to = boundary(text, from + longest);
        return (from > 0 ? "…" : "") + text.substring(from, to) + (to < text.length() ? "…" : "");
    }

    private static int boundary(String text, int at) {
        if (at >= text.length()) {
            return text.length();
        }
        return at > 0 && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
