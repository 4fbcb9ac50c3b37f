package dev.tickwire.sim.timeline.inspection;

import com.google.common.collect.Lists;
import dev.tickwire.text.EventTitles;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Picks happenings across a run.
 *
 * @param words each must be part of the name, or of the name of the sender, the target or a receiver, in any letter case
 * @param groups none for any
 */
public record EventFilter(String words, Set<Group> groups) {

    /** The groups of outcomes to choose from. */
    public enum Group {
        HEARD,
        UNHEARD,
        DROPPED,
        ERRORS;

        public boolean has(Happening happening) {
            return switch (happening.hearing().outcome()) {
                case HEARD, STEERS -> this == HEARD;
                case NO_LISTENER, TARGET_GONE, LISTENERS_GONE -> this == UNHEARD;
                case DROPPED, CUT_OFF -> this == DROPPED;
                case NONE -> this == ERRORS && happening.kind() == Happening.Kind.ERROR;
            };
        }
    }

    public boolean isEmpty() {
        return words.isBlank() && groups.isEmpty();
    }

    /** Whether each of its words is part of a text. */
    public Predicate<String> textTest() {
        List<String> parts = List.of(words.toLowerCase(Locale.ROOT).split("\\s+", -1));
        return text -> parts.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    Predicate<Happening> compile(UnaryOperator<String> labelled) {
        Predicate<String> named = textTest();
        return happening -> (groups.isEmpty() || groups.stream().anyMatch(group -> group.has(happening)))
                && named.test(labelled.apply(namesIn(happening)));
    }

    private static String namesIn(Happening happening) {
        List<String> receivers = Lists.transform(
                happening.hearing().receivers(), each -> each.site().entity());
        return String.join(
                " ",
                happening.kind() == Happening.Kind.BINDING ? EventTitles.withName(happening.name()) : happening.name(),
                happening.by(),
                Objects.toString(happening.to(), ""),
                String.join(" ", receivers));
    }
}
