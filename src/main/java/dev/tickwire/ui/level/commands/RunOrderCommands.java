package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.util.stream.IntStream;

/** Moves entities up and down the level's list, which is the order that they run in. */
public record RunOrderCommands(Editing editing, Shell shell) {
    /** Puts them just before or after another entity, and under its parent, so that the tree shows them there. */
    public void placeBeside(Targets.Placed moved, int neighbour, boolean after, boolean underItsParent) {
        int[] parents = EntityEdits.parents(editing.level());
        int parent = parents[neighbour];
        Edit move = EntityEdits.move(moved, after ? neighbour + 1 : neighbour);
        boolean siblings = moved.indices().stream().allMatch(index -> parents[index] == parent);
        Edit adopt = parent < 0 ? EntityEdits.clearParent(moved) : EntityEdits.setParent(moved, parent);
        editing.apply("Reorder entities", siblings || !underItsParent ? move : adopt.then(move));
    }

    /** Only a sibling's row would change places with theirs. */
    public void passSibling(Targets.Placed moved, int direction) {
        int[] parents = EntityEdits.parents(editing.level());
        int edge = moved.indices().get(direction < 0 ? 0 : moved.indices().size() - 1);
        String refusal =
                "Already " + (direction < 0 ? "first" : "last") + (parents[edge] < 0 ? "." : " under its parent.");
        IntStream.iterate(edge + direction, at -> at >= 0 && at < parents.length, at -> at + direction)
                .filter(at -> parents[at] == parents[edge])
                .findFirst()
                .ifPresentOrElse(at -> placeBeside(moved, at, direction > 0, false), () -> shell.notifyStatus(refusal));
    }
}
