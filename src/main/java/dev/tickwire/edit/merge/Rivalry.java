package dev.tickwire.edit.merge;

import dev.tickwire.edit.Unresolved.Rivals;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The two versions of one file that has conflict markers. Their ancestor is not known, so each difference is a conflict. */
public record Rivalry(MergeRule rule, Value mine, Value theirs) {
    /** The versions with the edits that have made {@code now} of what was shown. An edit of one side's value leaves the other's. */
    public static Rivalry of(MergeRule rule, Rivals rivals, Value now) {
        UnaryOperator<Value> edited = side -> now.equals(rivals.shown())
                ? side
                : Merge.of(rule, Sides.ofNullable(rivals.shown(), now, side), Catalog.standard())
                        .theirs();
        return new Rivalry(rule, edited.apply(rivals.mine()), edited.apply(rivals.theirs()));
    }

    /** What the window shows: my version, with what only theirs has, so that every conflict can be seen. */
    public Value shown() {
        return blend(Rivalry::isOnlyTheirs);
    }

    /** With their places in what is {@link #shown}. */
    public List<Conflict> conflicts() {
        Merger merger = merger(Rivalry::isOnlyTheirs);
        var unused = merger.file(rule, Sides.ofNullable(null, mine, theirs));
        return merger.conflicts();
    }

    /** Both versions, with one side's part in those conflicts. */
    Rivalry choosing(Predicate<Conflict> which, boolean takesTheirs) {
        return takesTheirs ? new Rivalry(rule, blend(which), theirs) : new Rivalry(rule, mine, blend(which.negate()));
    }

    /** @param text see {@link Rivals} */
    public Rivals rivals(@Nullable String text) {
        return new Rivals(shown(), mine, theirs, text);
    }

    private static boolean isOnlyTheirs(Conflict conflict) {
        return conflict.mine() == null;
    }

    private Value blend(Predicate<Conflict> takesTheirs) {
        return merger(takesTheirs).file(rule, Sides.ofNullable(null, mine, theirs));
    }

    private static Merger merger(Predicate<Conflict> takesTheirs) {
        return new Merger(takesTheirs, false, new Reliance(Set.of()));
    }
}
