package dev.tickwire.sim.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks happenings across a run.
 *
 * @param words each must be part of the name, or of the name of the sender, the target or a receiver, in any letter case
 */
public record EventFilter(String words, Outcomes outcomes) {
    /** The groups of outcomes to choose from. */
    public enum Outcomes {
        ANY,
        HEARD,
        UNHEARD,
        DROPPED,
        ERRORS
    }

    public boolean isEmpty() {
        return words.isBlank() && outcomes == Outcomes.ANY;
    }

    /** The test, with its words split once. */
    Predicate<Happening> compile() {
        List<String> parts = Arrays.stream(words.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        return happening -> hasOutcome(happening) && parts.stream().allMatch(part -> mentions(happening, part));
    }

    private boolean hasOutcome(Happening happening) {
        Outcomes group = switch (happening.outcome()) {
            case HEARD -> Outcomes.HEARD;
            case NO_LISTENER, TARGET_GONE, LISTENERS_GONE -> Outcomes.UNHEARD;
            case DROPPED, CUT_OFF -> Outcomes.DROPPED;
            case NONE -> happening.kind() == Happening.Kind.ERROR ? Outcomes.ERRORS : Outcomes.ANY;
        };
        return outcomes == Outcomes.ANY || outcomes == group;
    }

    private static boolean mentions(Happening happening, String part) {
        return has(happening.name(), part)
                || has(happening.by(), part)
                || has(happening.to(), part)
                || happening.receivers().stream()
                        .anyMatch(receiver -> has(receiver.site().entity(), part));
    }

    private static boolean has(@Nullable String text, String part) {
        return text != null && text.toLowerCase(Locale.ROOT).contains(part);
    }
}
