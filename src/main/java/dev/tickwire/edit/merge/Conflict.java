package dev.tickwire.edit.merge;

import dev.tickwire.edit.Place;
import dev.tickwire.json.Json;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One part of a file for which two sides have different things.
 *
 * @param subject such as {@code door › Delay "wait" › seconds}
 * @param place where it shows in the merged document; null if nowhere in particular
 * @param mine null if our side does not have it
 * @param theirs null if their side does not
 */
public record Conflict(
        String subject,
        @Nullable Place place,
        @Nullable Value mine,
        @Nullable Value theirs) {
    private static final int LONGEST_VALUE = 160;
    private static final int CONTEXT = 30;

    public Conflict {
        subject = StringUtils.defaultIfEmpty(subject, "the whole file");
    }

    public String mineInWords() {
        return inWords(mine, theirs);
    }

    public String theirsInWords() {
        return inWords(theirs, mine);
    }

    /** A long value is shown from where it starts to differ. */
    private static String inWords(@Nullable Value value, @Nullable Value other) {
        if (value == null) {
            return "not there";
        }
        String text = text(value);
        int same =
                other == null || text.length() <= LONGEST_VALUE ? 0 : StringUtils.indexOfDifference(text, text(other));
        return Phrases.excerpt(text, Math.max(0, same - CONTEXT), LONGEST_VALUE);
    }

    /** The subject already tells which node it is. */
    private static String text(Value value) {
        boolean isNodeOrPosition = value.asObj().has("id")
                || (value.asObj().has("node") && value.asObj().has("x"));
        return Json.inline(isNodeOrPosition ? value.asObj().without(List.of("id", "node")) : value);
    }

    /** Whether it is the same question, although others may have been answered since, and so have moved its place. */
    boolean isLike(Conflict other) {
        return subject.equals(other.subject)
                && Objects.equals(mine, other.mine)
                && Objects.equals(theirs, other.theirs);
    }
}
