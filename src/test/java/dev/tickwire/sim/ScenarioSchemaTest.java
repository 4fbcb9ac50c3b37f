package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.sim.EntryKind.EntryKey;
import dev.tickwire.sim.expect.Expectation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The kinds of step and expectation in the schema are made from their definitions. */
class ScenarioSchemaTest {
    private static final Path SCHEMA = Path.of("schemas/scenario.schema.json");

    @Test
    void theSchemaIsCurrent() {
        if (Boolean.getBoolean("tickwire.regenerate")) {
            JsonFiles.update(SCHEMA, ScenarioSchemaTest::withKinds);
        }
        assertThat(SampleFiles.read(SCHEMA))
                .as("run: mvn test -Dtest=ScenarioSchemaTest -Dtickwire.regenerate")
                .isEqualTo(withKinds(SampleFiles.read(SCHEMA)));
    }

    private static Value withKinds(Value schema) {
        Obj definitions = schema.get("$defs")
                .asObj()
                .with("step", Obj.of("oneOf", Arr.of(Step.KINDS, kind -> of(kind, true))))
                .with("expectation", Obj.of("oneOf", Arr.of(Expectation.KINDS, kind -> of(kind, false))));
        return schema.asObj().with("$defs", definitions);
    }

    private static Value of(EntryKind<?> kind, boolean isStep) {
        Obj properties = isStep ? Obj.of("tick", reference("count")) : Obj.EMPTY;
        List<String> required = new ArrayList<>(properties.keys());
        for (EntryKey key : kind.keys()) {
            properties = properties.with(key.name(), of(key));
            boolean hasDefault = key.type() == Value.class
                    || key.type() == boolean.class
                    || (key.nameOf() != null && !key.nameOf().otherwise().isEmpty());
            boolean isComparedValue = key.name().equals("value") && kind.key().equals("variable");
            if (key.name().equals(kind.key()) || isComparedValue || !(key.optional() || hasDefault)) {
                required.add(key.name());
            }
        }
        return Obj.EMPTY
                .with("description", kind.title() + ".")
                .with("type", "object")
                .with("properties", properties)
                .with("required", Arr.of(required, Value::of))
                .with("additionalProperties", Bool.FALSE);
    }

    private static Value of(EntryKey key) {
        if (key.holds() != null) {
            Value name = key.holds().isEntity() ? reference("entity") : type("string");
            return key.optional() ? Obj.of("oneOf", Arr.of(name, type("null"))) : name;
        }
        return switch (key.type().getSimpleName()) {
            case "Value" -> reference("value");
            case "List" -> type("array").asObj().with("items", type("string"));
            case "Obj" -> reference("vector");
            case "Integer", "int" -> reference("count");
            case "Double", "double" ->
                key.name().equals("seconds") ? type("number").asObj().with("minimum", 0) : type("number");
            case "Boolean", "boolean" -> type("boolean");
            default -> type("string");
        };
    }

    private static Value type(String name) {
        return Obj.EMPTY.with("type", name);
    }

    private static Value reference(String name) {
        return Obj.EMPTY.with("$ref", "#/$defs/" + name);
    }
}
