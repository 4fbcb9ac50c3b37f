package dev.tickwire.edit.diff;

import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.ValueWords;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.text.EventTitles;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How changes name an unnamed entity at its index, a node, and a pin in a blueprint.
 *
 * @param plain whether values and events are put in words, and not as the file has them
 */
record Wording(
        BiFunction<Entity, Integer, String> unnamed,
        Function<GraphNode, String> node,
        BiFunction<String, PinRef, String> pin,
        boolean plain) {

    /** For a reader of the files. */
    static final Wording BY_ID = new Wording(
            (entity, index) -> "entities[" + index + "] (" + entity.className() + ")",
            node -> node.type() + " " + Json.quote(node.id()),
            (blueprint, pin) -> pin.toString(),
            false);

    /** For a reader of the canvas. A node that has gone is named as it was. */
    static Wording asShown(PlaceNames before, PlaceNames after) {
        return new Wording(
                Entity::labelAt,
                after::node,
                (name, pin) -> (after.find(name, pin.node()) != null ? after : before).pin(name, pin),
                true);
    }

    /** @param path the key that holds the value, or a path that ends in it */
    String value(String path, Value value) {
        String formula = Formula.sourceOf(value);
        return !plain ? Json.inline(value) : formula != null ? "the formula " + formula : ValueWords.of(path, value);
    }

    /** A member with its value. */
    String member(String path, String value) {
        return path + (plain ? ": " : " = ") + value;
    }

    /** What follows the path of an object, before one of its keys. */
    String separator() {
        return plain ? " › " : ".";
    }

    String item(String path, int index) {
        return plain ? path + " › item " + (index + 1) : path + "[" + index + "]";
    }

    String event(String name) {
        return plain ? EventTitles.quoted(name) : name;
    }

    /** A node's settings, without the one that its name here shows already. */
    Obj settingsBesidesName(GraphNode of) {
        String name = node.apply(of);
        return of.settings()
                .without(of.settings().keys().stream()
                        .filter(key -> plain
                                && name.endsWith(" " + value(key, of.settings().get(key))))
                        .limit(1)
                        .toList());
    }

    /** What an event is bound to. */
    String target(Value json) {
        GraphNode node = new GraphNode(json.asObj());
        if (!plain || node.type().isEmpty()) {
            return value("", json);
        }
        String nested = StructureNodes.nestedBlueprint(node);
        Obj own = nested == null ? node.settings() : StructureNodes.overriddenVariables(node);
        return (nested == null ? node.type() : value("", new Str(nested)))
                + (own.isEmpty() ? "" : " with " + value("", own));
    }
}
