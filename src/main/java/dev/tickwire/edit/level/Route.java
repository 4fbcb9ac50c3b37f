package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.expr.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The waypoints that one node has one entity follow, and the edits of them.
 *
 * @param traveller the entity's index in the level; -1 for a template, or where only the run can tell
 * @param source where the list is written in the level; null if it is in a library
 * @param written its items, as they are written there
 * @param start where the entity is placed
 * @param relative whether points are counted from that
 * @param places one for each item: the point, or where the entity is that it names
 * @param closed whether the first waypoint follows the last
 */
public record Route(
        int traveller,
        @Nullable JsonPath source,
        List<Value> written,
        Vec start,
        boolean relative,
        List<Vec> places,
        boolean closed) {

    /** A waypoint that is an entity moves with that, and one in a library is edited there. */
    public boolean canMove(int index) {
        return source != null && Operands.isVector(written.get(index));
    }

    public Edit move(int index, Vec place, boolean threeD) {
        return edit(points -> points.set(index, points.get(index).asObj().withAll(toJson(place, threeD))));
    }

    public Edit insert(int index, Vec place, boolean threeD) {
        return edit(points -> points.add(index, toJson(place, threeD)));
    }

    public Edit remove(int index) {
        return edit(points -> points.remove(index));
    }

    private Obj toJson(Vec place, boolean threeD) {
        return PropertyEdits.tidy(relative ? place.minus(start) : place).toJson(threeD);
    }

    private Edit edit(Consumer<List<Value>> change) {
        return Levels.edit(level -> {
            if (source == null) {
                throw new EditRefused("That path is written in a library. Open the library to change it.");
            }
            List<Value> points = new ArrayList<>(written);
            change.accept(points);
            return level.withJson(
                    source.change(level.json(), before -> new Arr(points)).asObj());
        });
    }
}
