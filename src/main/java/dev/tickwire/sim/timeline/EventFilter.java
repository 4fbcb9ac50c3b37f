package dev.tickwire.sim.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Picks happenings across a run.
 *
 * @param words each must be part of the name, or of the name of the sender, the target or a receiver, in any letter case
 */
public record EventFilter(String words, Outcomes outcomes) {
    /** The groups of outcomes to choose from. */
    public enum Outcomes {
        ANY("Any outcome"),
        HEARD("Heard"),
        UNHEARD("Unheard"),
        DROPPED("Dropped"),
        ERRORS("Errors");

        private final String label;

        Outcomes(String label) {
            this.label = label;
        }

        /** {@link #ANY} for what is in no group. */
        public static Outcomes of(Happening happening) {
            return switch (happening.outcome()) {
                case HEARD -> HEARD;
                case NO_LISTENER, TARGET_GONE, LISTENERS_GONE -> UNHEARD;
                case DROPPED, CUT_OFF -> DROPPED;
                case NONE -> happening.kind() == Happening.Kind.ERROR ? ERRORS : ANY;
            };
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public boolean isEmpty() {
        return words.isBlank() && outcomes == Outcomes.ANY;
    }

    /** Whether each of its words is part of one of some names. */
    public Predicate<List<String>> namesTest(UnaryOperator<String> labelled) {
        List<String> parts = Arrays.stream(words.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        return names -> parts.stream()
                .allMatch(part -> names.stream()
                        .anyMatch(name ->
                                labelled.apply(name).toLowerCase(Locale.ROOT).contains(part)));
    }

    Predicate<Happening> compile(UnaryOperator<String> labelled) {
        Predicate<List<String>> named = namesTest(labelled);
        return happening ->
                (outcomes == Outcomes.ANY || outcomes == Outcomes.of(happening)) && named.test(namesIn(happening));
    }

    private static List<String> namesIn(Happening happening) {
        return Stream.concat(
                        Stream.of(happening.name(), happening.by(), Objects.requireNonNullElse(happening.to(), "")),
                        happening.receivers().stream()
                                .map(receiver -> receiver.site().entity()))
                .toList();
    }
}
