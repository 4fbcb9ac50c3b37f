package dev.tickwire.sim;

import static dev.tickwire.sim.NameKind.ENTITY;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.EntryKind.Keyed;
import dev.tickwire.sim.EntryKind.NameOf;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something done to a run from outside, by a scenario or by hand.
 *
 * <p>A kind of step is one record, named in {@code permits}. Its reading, writing, checking, renaming and input dialog
 * follow from its components, as {@link EntryKind} tells.
 */
public sealed interface Step
        permits Step.Input,
                Step.Fire,
                Step.NodeOutput,
                Step.Emit,
                Step.Move,
                Step.Steer,
                Step.Turn,
                Step.SetVariable,
                Step.Press,
                Step.Release,
                Step.Answer,
                Step.Resource,
                GameSteps.Frame,
                GameSteps.Touch,
                GameSteps.Stance,
                GameSteps.Adopt,
                GameSteps.Removal,
                GameSteps.Comeback,
                GameSteps.Outset {

    List<EntryKind<Step>> KINDS = EntryKind.allOf(Step.class);

    /** All but the {@link GameSteps}. */
    List<EntryKind<Step>> BY_HAND = KINDS.stream()
            .filter(kind -> kind.type().getEnclosingClass() == Step.class)
            .toList();

    /** @throws ScriptError if it names something that the run does not have */
    void applyTo(SimulatedWorld world);

    /** A few words for the user, without its value. */
    String describe();

    /** The value that it carries, as a scenario has it. */
    default Value value() {
        return Null.NULL;
    }

    /** The same as the run gets it, with entities in it. */
    default Value carried() {
        return Values.decode(value());
    }

    /** A few words for the user, with its value. */
    default String describeFully() {
        return describe() + Words.with(carried());
    }

    /** Whether it only keeps the scene moving, as steps do in tick after tick. */
    default boolean isMotion() {
        return this instanceof Move || this instanceof Steer || this instanceof Turn;
    }

    default Trace.Stimulus stimulus() {
        boolean routine = isMotion() || this instanceof Press || this instanceof Release;
        return new Trace.Stimulus(describe(), carried(), routine);
    }

    /** Its form in a scenario, without the tick. */
    default Obj toJson() {
        return Records.write(this).asObj();
    }

    /** @throws FormatException unless it is exactly one kind of step */
    static Step read(Obj json) {
        return EntryKind.among(KINDS, json).read(json);
    }

    /** Fires the input of the lone blueprint, or of each of an entity's behaviours that has it. */
    @Keyed(key = "input", title = "Fire an input")
    record Input(
            @NameOf(value = ENTITY, otherwise = Content.LONE)
            String entity,

            @NameOf(NameKind.INPUT) String input,
            @Override Value value)
            implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            List<RunningGraph> having = world.body(entity).graphs().stream()
                    .filter(graph -> graph.behaviour().plan().graph().inputs().containsKey(input))
                    .toList();
            if (having.isEmpty()) {
                world.run().warn(new Warning("undeclared-input", entity + " has no input \"" + input + "\""));
            }
            having.stream()
                    .filter(graph -> !graph.behaviour().isDisposed())
                    .forEach(graph -> graph.trigger(input, carried()));
        }

        @Override
        public String describe() {
            return "input " + input + " of " + entity;
        }
    }

    @Keyed(key = "fire", title = "Fire an entity's event")
    record Fire(
            @NameOf(ENTITY) String entity,

            @JsonProperty("fire") @NameOf(NameKind.ENTITY_EVENT)
            String event,

            @Override Value value)
            implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            Body body = world.body(entity);
            if (!body.entity().plan().spec().events().has(event)) {
                world.run().warn(new Warning("unbound-event", "nothing is bound to " + event + " of " + entity));
            }
            body.fire(event, carried());
        }

        @Override
        public String describe() {
            return "fire " + event + " of " + entity;
        }
    }

    /** Does what a node of the game's would do by itself. */
    @Keyed(key = "node", title = "Fire a node's output")
    record NodeOutput(
            @NameOf(value = ENTITY, otherwise = Content.LONE)
            String entity,

            @NameOf(NameKind.NODE) String node,
            @NameOf(NameKind.PIN) String pin,
            @Override Value value)
            implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            List<LiveNode> nodes = world.body(entity).entity().behaviours().stream()
                    .flatMap(behaviour -> behaviour.nodes().stream())
                    .filter(each -> each.id().equals(node))
                    .toList();
            if (nodes.isEmpty()) {
                throw new ScriptError(entity + " has no node \"" + node + "\"");
            }
            nodes.forEach(each -> world.run().firings().enter(stimulus(), () -> each.fire(pin, carried())));
        }

        @Override
        public String describe() {
            return "fire " + node + "." + pin + " on " + entity;
        }
    }

    @Keyed(key = "emit", title = "Emit an event")
    record Emit(
            @JsonProperty("emit") @NameOf(NameKind.HEARD_EVENT)
            String name,

            @NameOf(value = ENTITY, unset = "everyone") @Nullable
            String to,

            @Override Value value)
            implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.run().bus().send(null, name, carried(), to);
        }

        @Override
        public String describe() {
            return "emit " + name + (to == null ? "" : " to " + to);
        }
    }

    /** Coordinates that are left out stay. */
    @Keyed(key = "position", title = "Move an entity")
    record Move(@NameOf(ENTITY) String entity, Obj position) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(
                    entity,
                    body -> world.setPosition(body.entity(), body.position().overriddenBy(position)));
        }

        @Override
        public String describe() {
            return "move " + entity;
        }
    }

    /** Coordinates that are left out stay. */
    @Keyed(key = "velocity", title = "Set an entity's velocity")
    record Steer(@NameOf(ENTITY) String entity, Obj velocity) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(
                    entity,
                    body -> world.setVelocity(
                            body.entity(), world.givenVelocity(body.entity()).overriddenBy(velocity)));
        }

        @Override
        public String describe() {
            return "steer " + entity;
        }
    }

    /** @param heading in degrees anticlockwise about Z; at 0, forward is +Y */
    @Keyed(key = "heading", title = "Turn the Player")
    record Turn(@NameOf(ENTITY) String entity, double heading) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.turn(world.body(entity), heading);
        }

        @Override
        public String describe() {
            return "turn " + entity + " to " + Values.display(Value.of(heading)) + "°";
        }
    }

    /**
     * A lone blueprint's variable needs no entity.
     *
     * @param which of the entity's variables of that name, counted from 1; null for the first
     */
    @Keyed(key = "set", title = "Set a variable")
    record SetVariable(
            @NameOf(value = ENTITY, unset = "the level") @Nullable
            String entity,

            @JsonProperty("set") @NameOf(NameKind.VARIABLE) String name,
            @Nullable Integer which,
            @Override Value value)
            implements Step {

        public SetVariable {
            if (which != null && which < 1) {
                throw FormatException.expected("which", "a whole number from 1", Value.of(which));
            }
        }

        public SetVariable(@Nullable String entity, String name, Value value) {
            this(entity, name, null, value);
        }

        @Override
        public void applyTo(SimulatedWorld world) {
            (which == null || which == 1 ? world.run().scopeOf(entity, name) : laterScope(world.run(), which))
                    .declaring(name)
                    .bringBack(name, carried());
        }

        private Scope laterScope(LevelRun run, int number) {
            String owner = entity == null && run.program().content() instanceof Blueprint ? Content.LONE : entity;
            return Stream.ofNullable(owner)
                    .map(run.entities()::require)
                    .flatMap(found -> Stream.concat(
                            Stream.of(found.scope()),
                            found.behaviours().stream().flatMap(behaviour -> behaviour.scopes().stream())))
                    .filter(scope -> scope.values().has(name))
                    .skip(number - 1L)
                    .findFirst()
                    .orElseThrow(() -> new ScriptError(Objects.requireNonNullElse(owner, "the level")
                            + " has fewer than " + number + " variables \"" + name + "\""));
        }

        @Override
        public String describe() {
            return "set " + name + (which == null ? "" : " (" + which + ")") + (entity == null ? "" : " of " + entity);
        }
    }

    @Keyed(key = "press", title = "Press a key")
    record Press(
            @JsonProperty("press") @NameOf(NameKind.KEY) String key) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.key(key, true);
        }

        @Override
        public String describe() {
            return "press " + key;
        }
    }

    @Keyed(key = "release", title = "Release a key")
    record Release(
            @JsonProperty("release") @NameOf(NameKind.KEY) String key) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.key(key, false);
        }

        @Override
        public String describe() {
            return "release " + key;
        }
    }

    /** @param answer a choice's text, or the number of its output, from 0 */
    @Keyed(key = "answer", title = "Answer the question")
    record Answer(Value answer) implements Step {
        public Answer {
            if (!(answer instanceof Str) && (answer.asNumber(-1) < 0 || answer.asNumber(0) % 1 != 0)) {
                throw FormatException.expected("answer", "the text of a choice, or the number of its output", answer);
            }
        }

        /** By its text, which outlasts a change of order, unless an earlier choice reads the same. */
        public static Answer to(Screen.Question question, int choice) {
            String text = question.choices().get(choice);
            return new Answer(question.choices().indexOf(text) == choice ? new Str(text) : Value.of(choice));
        }

        @Override
        public void applyTo(SimulatedWorld world) {
            List<String> choices = world.run().screen().question().choices();
            if (!world.run().screen().answer((int) answer.asNumber(choices.indexOf(answer.asText(""))))) {
                throw new ScriptError(
                        choices.isEmpty()
                                ? "no question is on show"
                                : "the choices are " + Words.of(Arr.of(choices, Str::new)));
            }
        }

        @Override
        public String describe() {
            return "answer " + Words.of(answer);
        }
    }

    /**
     * @param seconds from this step; null leaves it the usual time
     * @param value what it gives if it loads
     */
    @Keyed(key = "resource", title = "Settle a resource")
    record Resource(
            @JsonProperty("resource") @NameOf(NameKind.RESOURCE)
            String url,

            @Nullable Double seconds,

            @JsonProperty("fail") @JsonSetter(nulls = Nulls.AS_EMPTY)
            boolean fails,

            @Override Value value)
            implements Step {

        public Resource {
            if (seconds != null && seconds < 0) {
                throw new FormatException("seconds", "expected 0 or more");
            }
            if (fails && !value.isNull()) {
                throw new FormatException("value", "a resource that fails gives no value, so this would be ignored");
            }
        }

        @Override
        public void applyTo(SimulatedWorld world) {
            world.network().decide(this, world.run().time());
        }

        @Override
        public String describe() {
            return (fails ? "fail " : "load ")
                    + url
                    + (seconds != null && seconds > 0 ? " after " + Values.display(Value.of(seconds)) + " s" : "");
        }
    }
}
