package dev.tickwire.check;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.json.JsonPath;
import java.util.List;
import java.util.Objects;

/** A document's merge conflicts as problems, which puts them on the graph. */
public final class MergeConflicts {
    public static final String KEEP_MINE = "Keep mine";
    public static final String TAKE_THEIRS = "Take theirs";

    private MergeConflicts() {}

    public static List<Problem> of(Document document) {
        return Choosing.conflicts(document).stream()
                .map(MergeConflicts::problem)
                .toList();
    }

    private static Problem problem(Conflict conflict) {
        return new Problem(
                Code.MERGE_CONFLICT,
                "Merge conflict in " + conflict.subject() + ". Mine: " + conflict.mineInWords() + ". Theirs: "
                        + conflict.theirsInWords() + ".",
                Objects.requireNonNullElse(conflict.place(), new Place.OfLevel()),
                JsonPath.ROOT,
                List.of(
                        new Fix(KEEP_MINE, Choosing.side(List.of(conflict), false)),
                        new Fix(TAKE_THEIRS, Choosing.side(List.of(conflict), true))));
    }
}
