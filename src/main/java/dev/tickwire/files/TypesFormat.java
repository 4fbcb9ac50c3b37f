package dev.tickwire.files;

import static com.fasterxml.jackson.annotation.Nulls.AS_EMPTY;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import dev.tickwire.json.Records;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.DeclaredPhysics;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code tickwire.types.json}. Each {@code Obj} here is a table by name, of the records that follow. */
public record TypesFormat(
        Obj nodes,
        Obj classes,
        @Nullable BusEvents events,
        @Nullable WrittenPhysics physics) {
    record BusEvents(List<String> sends, List<String> hears) {}

    record WrittenPhysics(
            @Nullable String backEnd,
            @Nullable Vec gravity,
            @Nullable Double unitsPerMetre) {
        DeclaredPhysics declared() {
            BackEnd named = Stream.of(BackEnd.values())
                    .filter(each -> each.label().equals(backEnd))
                    .findFirst()
                    .orElse(null);
            if (backEnd != null && named == null) {
                throw FormatException.expected("physics.backEnd", "rapier, matter or ammo", Value.of(backEnd));
            }
            if (unitsPerMetre != null && unitsPerMetre <= 0) {
                throw FormatException.expected("physics.unitsPerMetre", "a number above 0", Value.of(unitsPerMetre));
            }
            return new DeclaredPhysics(named, gravity, unitsPerMetre);
        }
    }

    record DeclaredNode(@JsonSetter(nulls = AS_EMPTY) String help, Obj inputs, Obj outputs, Obj settings) {
        NodeType named(String name) {
            Map<String, ValueType> pins = new LinkedHashMap<>();
            inputs.forEach((pin, label) -> pins.put(pin, type("inputs." + pin, label)));
            NodeType.Builder node = GameTypes.recording(name, help, Origin.DECLARED, pins);
            outputs.forEach((pin, label) -> node.output(Output.giving(pin, type("outputs." + pin, label))));
            table("settings", settings, DeclaredSetting.class, DeclaredSetting::named)
                    .forEach(node::setting);
            return node.build();
        }
    }

    record DeclaredSetting(
            Value type,
            @JsonProperty("default") Value fallback,
            @JsonSetter(nulls = AS_EMPTY) String help,
            @JsonSetter(nulls = AS_EMPTY) boolean required,
            List<String> choices) {
        Setting named(String name) {
            return new Setting(
                    name,
                    TypesFormat.type("type", type),
                    fallback,
                    help,
                    required,
                    true,
                    choices,
                    null,
                    false,
                    "",
                    false);
        }
    }

    record DeclaredClass(
            @Nullable ShapeKind shape,
            Obj config,
            Obj offset,
            @Nullable String body,
            Obj events) {
        EntityClass named(String name) {
            if (body != null && !List.of("solid", "trigger").contains(body)) {
                throw FormatException.expected("body", "solid or trigger", Value.of(body));
            }
            offset.forEach((axis, amount) -> {
                if (!List.of("x", "y", "z").contains(axis)
                        || (Formula.sourceOf(amount) == null && !(amount instanceof Num))) {
                    throw new FormatException("offset." + axis, "expected x, y or z, with a number or an expression");
                }
            });
            Obj look = Obj.of("shape", Value.of(shape == null ? null : shape.name()))
                    .with("config", config)
                    .withOptional("offset", offset);
            look.forEach(TypesFormat::requireSyntax);
            boolean solid = "solid".equals(body);
            List<EntityClass.Event> own = table("events", events, DeclaredEvent.class, DeclaredEvent::named);
            // Without an event of its own for its contacts, it has those of the engine's class that it extends.
            List<EntityClass.Event> inherited = EngineClasses.CONTACT_EVENTS.stream()
                    .filter(event -> body != null && event.cause().isTrigger() != solid)
                    .toList();
            if (own.stream().noneMatch(event -> inherited.stream().anyMatch(other -> other.cause() == event.cause()))) {
                own.addAll(inherited);
            }
            return new EntityClass(name, Origin.DECLARED, look, own, solid ? List.of(ClassTrait.SOLID) : List.of());
        }
    }

    record DeclaredEvent(
            Value type,
            @JsonSetter(nulls = AS_EMPTY) String help,
            @JsonSetter(nulls = AS_EMPTY) String contact,
            @JsonSetter(nulls = AS_EMPTY) String with,
            @Nullable String gives) {
        EntityClass.Event named(String name) {
            if (gives != null && !List.of("other", "self").contains(gives)) {
                throw FormatException.expected("gives", "other or self", Value.of(gives));
            }
            return new EntityClass.Event(
                    name, TypesFormat.type("type", type), help, GameTypes.cause(contact), with, "self".equals(gives));
        }
    }

    /** @throws FormatException with the path to anything that is not as the format says */
    public static GameTypes read(Value json) {
        TypesFormat file = Records.readFile(json, TypesFormat.class, GameTypes.VERSION);
        BusEvents bus = requireNonNullElse(file.events, new BusEvents(List.of(), List.of()));
        return new GameTypes(
                table("nodes", file.nodes, DeclaredNode.class, DeclaredNode::named),
                table("classes", file.classes, DeclaredClass.class, DeclaredClass::named),
                bus.sends,
                bus.hears,
                file.physics == null ? DeclaredPhysics.NONE : file.physics.declared());
    }

    /** An entry that is null declares its name and nothing more. */
    private static <D, T> List<T> table(String key, Obj entries, Class<D> kind, BiFunction<D, String, T> named) {
        List<T> made = new ArrayList<>();
        entries.forEach((name, json) -> {
            try {
                made.add(named.apply(Records.read(json.isNull() ? Obj.EMPTY : json, kind), name));
            } catch (FormatException fault) {
                throw fault.within(key + "." + name);
            }
        });
        return made;
    }

    private static void requireSyntax(String path, Value size) {
        String source = Formula.sourceOf(size);
        try {
            if (source != null) {
                Expression.parse(source);
            }
        } catch (SyntaxError error) {
            throw new FormatException(path, "bad expression at " + error.getMessage());
        }
        size.asObj().forEach((key, member) -> requireSyntax(path + "." + key, member));
        size.items().forEach(item -> requireSyntax(path, item));
    }

    private static ValueType type(String path, Value label) {
        List<String> labels =
                Stream.of(ValueType.values()).map(ValueType::label).toList();
        return Stream.of(ValueType.values())
                .filter(type -> label.isNull()
                        ? type == ValueType.ANY
                        : Value.of(type.label()).equals(label))
                .findFirst()
                .orElseThrow(() -> FormatException.expected(path, "one of " + String.join(", ", labels), label));
    }
}
