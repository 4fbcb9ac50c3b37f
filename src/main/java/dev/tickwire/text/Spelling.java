package dev.tickwire.text;

import dev.tickwire.model.Phrases;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the known name that an unknown one was probably meant to be, and words names for messages. */
public final class Spelling {
    /** After this many comparisons only letter case and separators are forgiven, so that the cost stays linear. */
    private static final int MOST_COMPARISONS = 50_000;

    private static final int SHORTEST_WITH_A_SLIP = 3;
    private static final int SHORTEST_WITH_TWO_SLIPS = 8;
    private static final int MOST_LISTED = 8;
    private static final LevenshteinDistance UP_TO_TWO = new LevenshteinDistance(2);

    private final Collection<String> known;
    private final Map<String, String> byFolded = new LinkedHashMap<>();
    private final Map<String, Optional<String>> answers = new HashMap<>();
    private int comparisons;

    public Spelling(Collection<String> known) {

        this.known = known;
    }

    /** The likely one of a few names. */
    public static @Nullable String among(Collection<String> known, String name) {
        return new Spelling(known).likely(name);
    }

    public @Nullable String likely(String name) {
        if (byFolded.isEmpty()) {
            known.forEach(each -> byFolded.putIfAbsent(fold(each), each));
        }
        return answers.computeIfAbsent(
                        name, unused -> Optional.ofNullable(nearest(fold(name))).filter(other -> !other.equals(name)))
                .orElse(null);
    }

    private @Nullable String nearest(String name) {
        String best = byFolded.get(name);
        if (best != null || comparisons > MOST_COMPARISONS) {
            return best;
        }
        comparisons += byFolded.size();
        for (Map.Entry<String, String> candidate : byFolded.entrySet()) {
            String other = candidate.getKey();
            int slips = UP_TO_TWO.apply(name, other);
            if (slips < 0
                    || Math.max(name.length(), other.length()) < SHORTEST_WITH_A_SLIP
                    || areNumberedSiblings(name, other)) {
                continue;
            }
            if (slips == 1
                    || Arrays.equals(
                            name.chars().sorted().toArray(),
                            other.chars().sorted().toArray())) {
                return candidate.getValue();
            }
            if (best == null && Math.min(name.length(), other.length()) >= SHORTEST_WITH_TWO_SLIPS) {
                best = candidate.getValue();
            }
        }
        return best;
    }

    /** Door1 and Door2 are two things, not two spellings. */
    private static boolean areNumberedSiblings(String a, String b) {
        return a.chars().anyMatch(Character::isDigit)
                && b.chars().anyMatch(Character::isDigit)
                && a.replaceAll("\\d", "").equals(b.replaceAll("\\d", ""));
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** The question that ends a message; nothing if there is no likely name. */
    public static String didYouMean(@Nullable String likely) {
        return didYouMean(likely, "");
    }

    public static String didYouMean(@Nullable String likely, String otherwise) {
        return likely == null ? otherwise : " Did you mean " + quote(likely) + "?";
    }

    public static String changeTo(String likely) {
        return "Change to " + quote(likely);
    }

    public static String quote(String name) {
        return "\"" + name + "\"";
    }

    /** The first few names, and an ellipsis for the rest. */
    public static String list(List<String> names) {
        return Phrases.openList(names, MOST_LISTED);
    }
}
