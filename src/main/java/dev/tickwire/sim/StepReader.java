package dev.tickwire.sim;

import dev.tickwire.model.Content;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the steps of a scenario. */
public final class StepReader {

    private static final List<String> VERBS =
            List.of("input", "fire", "node", "emit", "position", "velocity", "set", "press", "release", "resource");

    private StepReader() {}

    /** @throws FormatException unless it is exactly one kind of step; its {@code tick} is the caller's to read */
    public static Step read(Field step) {
        List<String> verbs = VERBS.stream().filter(step.object()::has).toList();
        if (verbs.size() != 1) {
            throw step.problem("a step needs exactly one of " + String.join(", ", VERBS));
        }
        String verb = verbs.get(0);
        Field subject = step.get(verb);
        Field entity = step.get("entity");
        Value value = Values.decode(step.get("value").value());
        Step read = switch (verb) {
            case "input" -> new Step.Input(entity.text(Content.LONE), subject.text(), value);
            case "fire" -> new Step.Fire(entity.text(), subject.text(), value);
            case "node" ->
                new Step.NodeOutput(
                        entity.text(Content.LONE),
                        subject.text(),
                        step.get("pin").text(),
                        value);
            case "emit" -> new Step.Emit(subject.text(), target(step.get("to")), value);
            case "position" -> new Step.Move(entity.text(), vector(subject));
            case "velocity" -> new Step.Steer(entity.text(), vector(subject));
            case "set" -> new Step.SetVariable(entity.optionalText(), subject.text(), value);
            case "resource" ->
                new Step.Resource(
                        subject.text(),
                        seconds(step.get("seconds")),
                        step.get("fail").bool(false),
                        value);
            default -> new Step.Key(subject.text(), verb.equals("press"));
        };
        step.allowing(keysOf(verb));
        return read;
    }

    private static String[] keysOf(String verb) {
        return switch (verb) {
            case "input", "fire", "set" -> new String[] {"tick", verb, "entity", "value"};
            case "node" -> new String[] {"tick", verb, "entity", "pin", "value"};
            case "emit" -> new String[] {"tick", verb, "to", "value"};
            case "position", "velocity" -> new String[] {"tick", verb, "entity"};
            case "resource" -> new String[] {"tick", verb, "seconds", "fail", "value"};
            default -> new String[] {"tick", verb};
        };
    }

    private static @Nullable String target(Field to) {
        return Values.decode(to.value()) instanceof EntityRef entity ? entity.name() : to.optionalText();
    }

    private static Obj vector(Field vector) {
        Obj coordinates = vector.allowing("x", "y", "z").object();
        if (coordinates.isEmpty()) {
            throw vector.expected("x, y or z");
        }
        coordinates.keys().forEach(axis -> vector.get(axis).number());
        return coordinates;
    }

    private static @Nullable Double seconds(Field seconds) {
        if (seconds.isPresent() && seconds.number() < 0) {
            throw seconds.expected("0 or more");
        }
        return seconds.isPresent() ? seconds.number() : null;
    }
}
