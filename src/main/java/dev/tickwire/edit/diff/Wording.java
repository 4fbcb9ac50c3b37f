package dev.tickwire.edit.diff;

import dev.tickwire.edit.PlaceNames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.PinRef;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How changes name an unnamed entity at its index, a node, and a pin in a blueprint. */
record Wording(
        BiFunction<Entity, Integer, String> unnamed,
        Function<GraphNode, String> node,
        BiFunction<String, PinRef, String> pin) {

    /** For a reader of the files. */
    static final Wording BY_ID = new Wording(
            (entity, index) -> "entities[" + index + "] (" + entity.className() + ")",
            node -> node.type() + " " + Json.quote(node.id()),
            (blueprint, pin) -> pin.toString());

    /** For a reader of the canvas. A node that has gone is named as it was. */
    static Wording asShown(PlaceNames before, PlaceNames after) {
        return new Wording(
                Entity::labelAt,
                after::node,
                (name, pin) -> (after.find(name, pin.node()) != null ? after : before).pin(name, pin));
    }
}
