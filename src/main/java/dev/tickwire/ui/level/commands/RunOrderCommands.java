package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.OrderEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** Moves entities up and down the level's list, which is the order that they run in. */
public record RunOrderCommands(Session session) {
    public void register() {
        ObservableValue<Boolean> some = Selections.hasEntities(session.editing(), session.navigation());
        session.shell().actions().handle(Action.RUN_EARLIER, () -> passSibling(-1), some);
        session.shell().actions().handle(Action.RUN_LATER, () -> passSibling(1), some);
    }

    /** Puts them just before or after another entity, and under its parent, so that the tree shows them there. */
    public void placeBeside(Targets.Placed moved, int neighbour, boolean after, boolean underItsParent) {
        int[] parents = OrderEdits.parents(session.editing().content().asLevel());
        int parent = parents[neighbour];
        Edit move = OrderEdits.move(moved, after ? neighbour + 1 : neighbour);
        boolean siblings = moved.indices().stream().allMatch(index -> parents[index] == parent);
        Edit adopt = parent < 0 ? EntityEdits.clearParent(moved) : EntityEdits.setParent(moved, parent);
        session.editing().apply("Reorder entities", siblings || !underItsParent ? move : adopt.then(move));
    }

    /** Only a sibling's row would change places with theirs. */
    private void passSibling(int direction) {
        Selections.entities(session.editing(), session.navigation()).ifPresent(moved -> {
            int[] parents = OrderEdits.parents(session.editing().content().asLevel());
            int edge = moved.indices().get(direction < 0 ? 0 : moved.indices().size() - 1);
            IntStream.iterate(edge + direction, at -> at >= 0 && at < parents.length, at -> at + direction)
                    .filter(at -> parents[at] == parents[edge])
                    .findFirst()
                    .ifPresentOrElse(
                            sibling -> placeBeside(moved, sibling, direction > 0, false),
                            () -> session.shell()
                                    .notifyStatus("Already " + (direction < 0 ? "first" : "last")
                                            + (parents[edge] < 0 ? "." : " under its parent.")));
        });
    }
}
