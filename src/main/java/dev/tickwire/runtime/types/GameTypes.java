package dev.tickwire.runtime.types;

import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * What {@code tickwire.types.json} declares about the user's game.
 *
 * @param sends the bus events that the game's code sends
 * @param hears those that it listens to
 */
public record GameTypes(List<NodeType> nodes, List<EntityClass> classes, List<String> sends, List<String> hears) {

    public static final String FILE_NAME = "tickwire.types.json";
    public static final int VERSION = 1;
    public static final GameTypes NONE = new GameTypes(List.of(), List.of(), List.of(), List.of());

    /** @throws FormatException with the path to anything that is not as the format says */
    public static GameTypes read(Value json) {
        Field root = Field.root(json);
        root.requireVersion(VERSION);
        root.allowing("$schema", "version", "nodes", "classes", "events");
        Field events = root.get("events").allowing("sends", "hears");
        return new GameTypes(
                members(root.get("nodes"), GameTypes::node),
                members(root.get("classes"), GameTypes::entityClass),
                texts(events.get("sends")),
                texts(events.get("hears")));
    }

    /** The stand-in for a node type of the game's: it records its calls. */
    static NodeType.Builder recording(String name, String help, Origin origin, Map<String, ValueType> inputs) {
        NodeType.Builder type = NodeType.define(name, Category.GAME, help).origin(origin);
        inputs.forEach((pin, carried) -> type.trigger(pin, carried, LiveNode.recordingCallsOn(pin)));
        return type;
    }

    private static NodeType node(String name, Field node) {
        node.allowing("help", "inputs", "outputs", "settings");
        Map<String, ValueType> inputs = new LinkedHashMap<>();
        Field declared = node.get("inputs");
        declared.object().keys().forEach(pin -> inputs.put(pin, type(declared.get(pin))));
        NodeType.Builder type = recording(name, node.get("help").text(""), Origin.DECLARED, inputs);
        members(node.get("outputs"), (pin, output) -> Output.giving(pin, type(output)))
                .forEach(type::output);
        members(node.get("settings"), GameTypes::setting).forEach(type::setting);
        return type.build();
    }

    private static Setting setting(String name, Field setting) {
        setting.allowing("type", "default", "help", "required", "choices");
        return new Setting(
                name,
                type(setting.get("type")),
                setting.get("default").value(),
                setting.get("help").text(""),
                setting.get("required").bool(false),
                true,
                texts(setting.get("choices")),
                null,
                false,
                "",
                false);
    }

    private static EntityClass entityClass(String name, Field declared) {
        declared.allowing("shape", "config", "events");
        Obj look = Obj.EMPTY
                .with("shape", Value.of(declared.get("shape").optionalText()))
                .with("config", declared.get("config").object());
        return new EntityClass(name, Origin.DECLARED, look, members(declared.get("events"), GameTypes::event));
    }

    private static EntityClass.Event event(String name, Field event) {
        event.allowing("type", "help", "contact", "with", "gives");
        Field gives = event.get("gives");
        if (!List.of("other", "self").contains(gives.text("other"))) {
            throw gives.expected("other or self");
        }
        Field contact = event.get("contact");
        EntityClass.Cause cause = switch (contact.text("")) {
            case "" -> EntityClass.Cause.NONE;
            case "enter" -> EntityClass.Cause.ENTER;
            case "exit" -> EntityClass.Cause.EXIT;
            case "start" -> EntityClass.Cause.START;
            case "end" -> EntityClass.Cause.END;
            default -> throw contact.expected("enter, exit, start or end");
        };
        return new EntityClass.Event(
                name,
                type(event.get("type")),
                event.get("help").text(""),
                cause,
                event.get("with").text(""),
                gives.text("other").equals("self"));
    }

    private static ValueType type(Field label) {
        List<String> labels = new ArrayList<>();
        for (ValueType type : ValueType.values()) {
            if (type.label().equals(label.text("any"))) {
                return type;
            }
            labels.add(type.label());
        }
        throw label.expected("one of " + String.join(", ", labels));
    }

    private static List<String> texts(Field list) {
        return list.items().stream().map(Field::text).toList();
    }

    private static <T> List<T> members(Field object, BiFunction<String, Field, T> read) {
        return object.object().keys().stream()
                .map(key -> read.apply(key, object.get(key)))
                .toList();
    }
}
