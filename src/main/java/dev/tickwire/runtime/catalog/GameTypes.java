package dev.tickwire.runtime.catalog;

import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.DeclaredPhysics;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.Map;

/**
 * What {@code tickwire.types.json} declares about the user's game.
 *
 * @param sends the bus events that the game's code sends
 * @param hears those that it listens to
 */
public record GameTypes(
        List<NodeType> nodes,
        List<EntityClass> classes,
        List<String> sends,
        List<String> hears,
        DeclaredPhysics physics) {

    public static final String FILE_NAME = "tickwire.types.json";
    public static final int VERSION = 2;
    public static final GameTypes NONE = new GameTypes(List.of(), List.of(), List.of(), List.of());

    public GameTypes(List<NodeType> nodes, List<EntityClass> classes, List<String> sends, List<String> hears) {
        this(nodes, classes, sends, hears, DeclaredPhysics.NONE);
    }

    /** The stand-in for a node type of the game's: it records its calls. */
    public static NodeType.Builder recording(String name, String help, Origin origin, Map<String, ValueType> inputs) {
        NodeType.Builder type = NodeType.define(name, Category.GAME, help).origin(origin);
        inputs.forEach((pin, carried) -> type.trigger(pin, carried, LiveNode.recordingCallsOn(pin)));
        return type;
    }

    /** What an event's {@code contact} means. */
    public static Cause cause(String contact) {
        for (Cause cause : Cause.values()) {
            if (cause.label().equals(contact)) {
                return cause;
            }
        }
        throw FormatException.expected("contact", "enter, exit, start or end", Value.of(contact));
    }
}
