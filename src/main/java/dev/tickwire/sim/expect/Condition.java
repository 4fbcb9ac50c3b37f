package dev.tickwire.sim.expect;

import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.sim.SimulatedWorld;
import org.jspecify.annotations.Nullable;

/** Expects something to be so at the end of a tick, by default the last. */
public record Condition(Kind kind, @Override Obj json) implements Expectation {

    /** What is looked at. */
    public enum Kind {
        VARIABLE("variable"),
        TEXT("text"),
        ENTITY("entity");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        String key() {
            return key;
        }
    }

    static Condition read(Kind kind, Field item) {
        item.get(kind.key).text();
        switch (kind) {
            case VARIABLE ->
                item.allowing("variable", "entity", "value", "tick")
                        .get("entity")
                        .optionalText();
            case TEXT -> item.allowing("text", "value", "tick").get("value").text();
            case ENTITY -> {
                item.allowing("entity", "inWorld", "position", "tick")
                        .get("inWorld")
                        .bool(true);
                Field position = item.get("position").allowing("x", "y", "z");
                position.object().keys().forEach(axis -> position.get(axis).number());
            }
        }
        if (kind == Kind.VARIABLE && !item.object().has("value")) {
            throw item.problem("it needs the value that the variable must have");
        }
        return new Condition(kind, item.object());
    }

    int tick(int lastTick) {
        return (int) json.get("tick").asNumber(lastTick);
    }

    /** What is so instead, in words; null if the condition holds. */
    @Nullable
    String violationIn(SimulatedWorld world) {
        try {
            return switch (kind) {
                case VARIABLE ->
                    unlessExpected(world.run()
                            .scopeOf(json.get("entity").asText(), subject())
                            .values()
                            .get(subject()));
                case TEXT -> unlessExpected(new Str(world.texts().getOrDefault(subject(), "")));
                case ENTITY -> entityViolation(world);
            };
        } catch (ScriptError missing) {
            return missing.getMessage();
        }
    }

    private String subject() {
        return json.get(kind.key).asText("");
    }

    private @Nullable String unlessExpected(Value actual) {
        return Comparison.matches(json.get("value"), actual) ? null : Comparison.quote(actual);
    }

    private @Nullable String entityViolation(SimulatedWorld world) {
        LevelRun run = world.run();
        if (!run.spawner().hasNamed(subject())) {
            // A slip in the name must not pass for an entity that is gone.
            run.entities().require(subject());
        }
        boolean inWorld = run.entities().isInWorld(subject());
        if (inWorld != json.get("inWorld").asBool(true)) {
            return inWorld ? "it is in the world" : "it is not in the world";
        }
        if (!inWorld) {
            return null;
        }
        Vec actual = world.body(subject()).position();
        return Comparison.matches(actual.overriddenBy(json.get("position")).toJson(true), actual.toJson(true))
                ? null
                : "it is at " + Comparison.quote(actual.toJson(run.program().threeD()));
    }

    @Override
    public String describe() {
        String owner = json.get("entity").asText();
        String claim = switch (kind) {
            case VARIABLE ->
                "variable " + subject() + (owner == null ? "" : " of " + owner) + " is "
                        + Comparison.quote(json.get("value"));
            case TEXT -> "slot " + subject() + " shows " + Comparison.quote(json.get("value"));
            case ENTITY ->
                subject()
                        + (!json.get("inWorld").asBool(true)
                                ? " is gone"
                                : json.has("position")
                                        ? " is at " + Comparison.quote(json.get("position"))
                                        : " is in the world");
        };
        return claim + (json.has("tick") ? " after tick " + Values.display(json.get("tick")) : " at the end");
    }
}
