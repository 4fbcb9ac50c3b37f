package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Context;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Nodes that make values, and take them apart. */
final class DataNodes {

    private DataNodes() {}

    static void defineAll(Section nodes) {
        nodes.define("Value", "Fires a value: a literal, or the result of an expression.")
                .does(Trait.GIVES, "value")
                .computing(ValueType.ANY, (node, value) -> node.get("value", value))
                .parameter(Setting.of("value", ValueType.ANY, "What it fires."));
        nodes.define("FormatText", "Fires text with values filled in.")
                .computing(ValueType.TEXT, (node, value) -> Values.shown(node.get("text", value)))
                .setting(Setting.template(
                                "text",
                                "Text with expressions in braces, such as Score: {vars.score} or Hello {value}.")
                        .asRequired());
        nodes.define("GetField", "Fires a part of the incoming object, entity or list; null if it has no such part.")
                .computing(ValueType.ANY, DataNodes::field)
                .parameter(Setting.of(
                                "field",
                                ValueType.ANY,
                                "A field's name, a path such as position.x, or an index from 0.")
                        .asRequired());
        nodes.define("MakeObject", "Fires an object. Each field has a pin and a setting of its name.")
                .computing(ValueType.OBJECT, (node, value) -> {
                    Map<String, Value> members = new LinkedHashMap<>();
                    fields(node.get("fields", value)).forEach(field -> members.put(field, node.get(field, value)));
                    return Operands.bounded(Obj.of(members));
                })
                .setting(Setting.of("fields", ValueType.LIST, "The names of its fields; any but in and fields.")
                        .withFallback(Arr.EMPTY)
                        .asFixed())
                .requires(
                        "fields",
                        "a list of different names, without \"in\" and \"fields\"",
                        settings -> fields(settings.get("fields")).size()
                                == settings.get("fields").items().size())
                .on(Hook.BUILT, (node, value) -> {
                    Value written = node.get("fields", value);
                    if (fields(written).size()
                            != Operands.list(written, "fields").items().size()) {
                        throw new ScriptError("fields must be different names, none of them \"in\" or \"fields\"");
                    }
                })
                .varying((settings, type) -> fields(settings.get("fields"))
                        .forEach(field -> type.parameter(Setting.of(field, ValueType.ANY, "The field's value."))));
        NumberedPins.counted(
                        nodes.define("MakeList", "Fires a list. Each item has a pin and a setting of its index."),
                        "How many items.")
                .varying((settings, type) -> {
                    List<String> pins = NumberedPins.names(settings);
                    type.computing(
                            ValueType.LIST,
                            (node, value) -> Operands.bounded(Arr.of(pins, pin -> node.get(pin, value))));
                    pins.forEach(pin -> type.parameter(Setting.of(pin, ValueType.ANY, "The item.")));
                });
    }

    private static Value field(LiveNode node, Value value) {
        Value key = node.get("field", value);
        Context context = node.context(value);
        if (!(key instanceof Str path) || value.asObj().has(path.value())) {
            return Operands.member(value, key, context);
        }
        Value part = value;
        int start = 0;
        for (int dot = path.value().indexOf('.'); dot >= 0; dot = path.value().indexOf('.', start)) {
            part = Operands.member(part, new Str(path.value().substring(start, dot)), context);
            if (part.isNull()) {
                return part;
            }
            start = dot + 1;
        }
        return Operands.member(part, new Str(path.value().substring(start)), context);
    }

    private static Set<String> fields(Value written) {
        Set<String> fields = new LinkedHashSet<>();
        written.items().forEach(field -> fields.add(field.asText("in")));
        fields.remove("in");
        fields.remove("fields");
        return fields;
    }
}
