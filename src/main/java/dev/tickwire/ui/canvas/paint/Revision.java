package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.GraphMarks;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Card;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a graph differs from the saved one.
 *
 * @param saved where things were then, to show the removed ones
 */
public record Revision(GraphMarks marks, @Nullable Geometry saved) {
    public static final Revision NONE = new Revision(GraphMarks.NONE, null);

    @Nullable
    Ink of(Item item) {
        return ink(marks.items().get(item));
    }

    @Nullable
    Ink of(GraphLink link) {
        return ink(marks.links().get(link));
    }

    List<Card> removedCards(Box area) {
        return saved == null
                ? List.of()
                : saved.cardsIn(area).stream()
                        .filter(card -> of(card.item()) == Ink.REMOVED)
                        .toList();
    }

    List<Cable> removedCables(Box area) {
        return saved == null
                ? List.of()
                : saved.cablesIn(area).stream()
                        .filter(cable -> of(cable.link()) == Ink.REMOVED)
                        .toList();
    }

    private static @Nullable Ink ink(Change.@Nullable Kind kind) {
        return kind == null
                ? null
                : switch (kind) {
                    case ADDED -> Ink.ADDED;
                    case CHANGED -> Ink.CHANGED;
                    case REMOVED -> Ink.REMOVED;
                };
    }
}
