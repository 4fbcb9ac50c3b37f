package dev.tickwire.ui.level.tree;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What the user has hidden of the level's tree.
 *
 * @param words a row must have each of them in its name, note or tags
 */
record Narrowing(Set<Row.Key> closed, List<String> words) {
    /** A filter finds rows whatever is closed. */
    static Narrowing of(Set<Row.Key> closed, String filter) {
        return filter.isBlank()
                ? new Narrowing(Set.copyOf(closed), List.of())
                : new Narrowing(
                        Set.of(),
                        List.of(filter.strip().toLowerCase(Locale.ROOT).split("\\s+")));
    }

    boolean filters() {
        return !words.isEmpty();
    }

    Row.Fold fold(Row.Kind kind, String name, boolean hasChildren) {
        return !hasChildren
                ? Row.Fold.LEAF
                : closed.contains(new Row.Key(kind, name)) ? Row.Fold.CLOSED : Row.Fold.OPEN;
    }

    boolean matches(Row row, Value tags) {
        return words.stream()
                .allMatch(word -> (row.label() + " " + row.note() + " " + Values.display(new Arr(tags.items())))
                        .toLowerCase(Locale.ROOT)
                        .contains(word));
    }
}
