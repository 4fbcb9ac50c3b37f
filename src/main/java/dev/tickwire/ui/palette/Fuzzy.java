package dev.tickwire.ui.palette;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Matches what a user types against names: whole words, initials and letters with gaps all find "SetVariable". */
public final class Fuzzy {
    private static final int NO_MATCH = -1;
    private static final int TIER = 1000;

    private Fuzzy() {}

    /** The candidates whose name matches, best first; ties and a blank query keep the given order. */
    public static <T> List<T> rank(String query, Collection<T> candidates, Function<T, String> name) {
        return rank(query, candidates, name, candidate -> "");
    }

    /** The same, followed by those whose {@code description} holds every word of the query. */
    public static <T> List<T> rank(
            String query, Collection<T> candidates, Function<T, String> name, Function<T, String> description) {
        return rank(query, candidates, name, candidate -> List.of(), description);
    }

    /** The same with other names, which count a little less than the name and never match by scattered letters. */
    public static <T> List<T> rank(
            String query,
            Collection<T> candidates,
            Function<T, String> name,
            Function<T, List<String>> aliases,
            Function<T, String> description) {
        record Scored<T>(T candidate, int score) {}
        String lower = query.toLowerCase(Locale.ROOT).strip();
        if (lower.isEmpty()) {
            return List.copyOf(candidates);
        }
        String letters = lower.replace(" ", "");
        List<String> words = List.of(lower.split(" +"));
        List<Scored<T>> found = new ArrayList<>();
        for (T candidate : candidates) {
            int score = score(letters, name.apply(candidate));
            for (String alias : aliases.apply(candidate)) {
                int asAlias = score(letters, alias);
                score = asAlias > TIER ? Math.max(score, asAlias - TIER / 2) : score;
            }
            if (score != NO_MATCH
                    || words.stream()
                            .allMatch((name.apply(candidate) + " " + description.apply(candidate))
                                    .toLowerCase(Locale.ROOT)::contains)) {
                found.add(new Scored<>(candidate, score));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingInt(each -> -each.score()))
                .map(Scored::candidate)
                .toList();
    }

    private static int score(String letters, String name) {
        String packed = name.toLowerCase(Locale.ROOT).replace(" ", "");
        int tier;
        if (packed.startsWith(letters)) {
            tier = 4;
        } else if (followsWords(letters, name)) {
            tier = 3;
        } else if (packed.contains(letters)) {
            tier = 2;
        } else if (new LongestCommonSubsequence().apply(letters, packed) == letters.length()) {
            tier = 1;
        } else {
            return NO_MATCH;
        }
        return tier * TIER - Math.min(name.length(), TIER - 1);
    }

    /** Whether the letters are beginnings of the name's words, in order. */
    private static boolean followsWords(String letters, String name) {
        boolean[] reached = new boolean[letters.length() + 1];
        boolean[] running = new boolean[letters.length() + 1];
        reached[0] = true;
        for (int at = 0; at < name.length(); at++) {
            char letter = Character.toLowerCase(name.charAt(at));
            for (int count = letters.length(); count > 0; count--) {
                running[count] = letters.charAt(count - 1) == letter
                        && (running[count - 1] || (reached[count - 1] && startsWord(name, at)));
                reached[count] |= running[count];
            }
        }
        return reached[letters.length()];
    }

    private static boolean startsWord(String name, int at) {
        return at == 0 || Character.isUpperCase(name.charAt(at)) || !Character.isLetterOrDigit(name.charAt(at - 1));
    }
}
