package dev.tickwire.sim.expect;

import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Director;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.Pace;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.EntryKind.Keyed;
import dev.tickwire.sim.EntryKind.NameOf;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.SimulatedWorld;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expects something to be so at the end of a tick, by default the last. */
public sealed interface Condition extends Expectation {

    /**
     * What is so instead, in words; null if the condition holds.
     *
     * @throws ScriptError if the run lacks what it is about
     */
    @Nullable
    String violationIn(SimulatedWorld world);

    /** In words, without its tick. */
    String claim();

    @Override
    default String describe() {
        return claim() + (tick() == null ? " at the end" : " after tick " + tick());
    }

    @Keyed(key = "variable", title = "The value of a variable")
    record HasValue(
            @NameOf(NameKind.VARIABLE) String variable,
            @NameOf(NameKind.ENTITY) @Nullable String entity,
            @Nullable Value value,
            @Override @Nullable Integer tick)
            implements Condition {

        public HasValue {
            if (value == null) {
                throw new FormatException("", "it needs the value that the variable must have");
            }
        }

        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            return unlessSame(
                    Objects.requireNonNull(value),
                    world.run().scopeOf(entity, variable).values().get(variable));
        }

        @Override
        public String claim() {
            return "variable " + variable + (entity == null ? "" : " of " + entity) + " is "
                    + Comparison.quote(Objects.requireNonNull(value));
        }
    }

    @Keyed(key = "text", title = "The text in a slot on the screen")
    record ShowsText(
            @NameOf(NameKind.TEXT_SLOT) String text,
            String value,
            @Override @Nullable Integer tick) implements Condition {

        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            return unlessSame(new Str(value), new Str(world.texts().getOrDefault(text, "")));
        }

        @Override
        public String claim() {
            return "slot " + text + " shows \"" + value + "\"";
        }
    }

    /** @param question its text; empty, and without choices, for none at all */
    @Keyed(key = "question", title = "The question on the screen")
    record Asks(
            String question,
            @Nullable List<String> choices,
            @Override @Nullable Integer tick) implements Condition {
        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            Screen.Question shown = world.run().screen().question();
            boolean sameChoices = choices == null ? !expectsNone() || !shown.isOpen() : choices.equals(shown.choices());
            return sameChoices && question.equals(shown.text())
                    ? null
                    : new Asks(shown.text(), shown.choices(), null).claim();
        }

        private boolean expectsNone() {
            return question.isEmpty() && (choices == null || choices.isEmpty());
        }

        @Override
        public String claim() {
            return expectsNone()
                    ? "no question is on show"
                    : "the player is asked \"" + question + "\""
                            + (choices == null ? "" : Words.with(Arr.of(choices, Str::new)));
        }
    }

    @Keyed(key = "inLevel", title = "The level that the game is in")
    record InLevel(
            @NameOf(NameKind.LEVEL) String inLevel,
            @Override @Nullable Integer tick) implements Condition {
        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            String actual = world.program().level();
            return actual.equals(inLevel) ? null : "it is in level \"" + actual + "\"";
        }

        @Override
        public String claim() {
            return "the game is in level \"" + inLevel + "\"";
        }
    }

    /** Each key that is there must match. */
    @Keyed(key = "looks", title = "How an entity looks and sounds")
    record HasLook(
            @NameOf(NameKind.ENTITY) String looks,
            @Nullable Boolean visible,
            @Nullable String tint,
            @Nullable Double opacity,
            @Nullable String animation,
            @Nullable Boolean playing,
            @Nullable Double volume,
            @Override @Nullable Integer tick)
            implements Condition {
        public HasLook {
            if (Stream.of(visible, tint, opacity, animation, playing, volume).allMatch(Objects::isNull)) {
                throw new FormatException("", "it needs visible, tint, opacity, animation, playing or volume");
            }
            if (tint != null && Look.colourIn(tint) < 0) {
                throw FormatException.expected("tint", "a colour such as #ff8800", new Str(tint));
            }
            tint = tint == null ? null : Look.textOf(Look.colourIn(tint));
        }

        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            return unlessAmong(
                    wanted(), world.run().entities().require(looks).look().toJson());
        }

        private Obj wanted() {
            return toJson().without("looks").without("tick");
        }

        @Override
        public String claim() {
            return looks + " has " + Comparison.quote(wanted());
        }
    }

    /** @param camera the entity that it follows; JSON null for none */
    @Keyed(key = "camera", title = "What the camera does")
    record Films(
            @NameOf(NameKind.TARGET) Value camera,
            @Nullable Double zoom,
            @Nullable Boolean shaking,
            @Override @Nullable Integer tick)
            implements Condition {
        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            Director.Shot shot = world.run().director().shot();
            return unlessAmong(
                    toJson().without("tick").with("camera", camera),
                    Obj.EMPTY
                            .with("camera", Value.of(shot.follows() ? shot.followed() : null))
                            .with("zoom", shot.zoom())
                            .with("shaking", Value.of(shot.shake().length() > 0)));
        }

        @Override
        public String claim() {
            Obj more = toJson().without("camera").without("tick");
            return "the camera follows " + camera.asText("nothing")
                    + (more.isEmpty() ? "" : " with " + Comparison.quote(more));
        }
    }

    @Keyed(key = "timeScale", title = "The time scale")
    record RunsAt(double timeScale, @Override @Nullable Integer tick) implements Condition {
        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            return unlessSame(
                    Value.of(Math.max(Pace.SLOWEST, timeScale)),
                    Value.of(world.run().pace().scale()));
        }

        @Override
        public String claim() {
            return "the time scale is " + Comparison.quote(Value.of(timeScale));
        }
    }

    /** @param within how far from the position it may be, counting only the coordinates that are given */
    @Keyed(key = "entity", title = "Whether and where an entity is")
    record Whereabouts(
            @NameOf(NameKind.ENTITY) String entity,
            @Nullable Boolean inWorld,
            @Nullable Obj position,
            @Nullable Double within,
            @Override @Nullable Integer tick)
            implements Condition {

        public Whereabouts {
            if (Boolean.FALSE.equals(inWorld) && position != null) {
                throw new FormatException(
                        "position", "an entity that is not in the world has no position, so this would be ignored");
            }
            if (within != null && (position == null || within < 0)) {
                throw new FormatException("within", "expected a distance of 0 or more, beside a position");
            }
        }

        public boolean isGone() {
            return Boolean.FALSE.equals(inWorld);
        }

        @Override
        public @Nullable String violationIn(SimulatedWorld world) {
            LevelRun run = world.run();
            if (!run.spawner().hasNamed(entity)) {
                // A spawn that never was must not pass for one that is gone.
                run.entities().require(entity);
            }
            if (run.entities().isInWorld(entity) == isGone()) {
                return isGone() ? "it is in the world" : "it is not in the world";
            }
            if (position == null) {
                return null;
            }
            Vec actual = world.body(entity).position();
            Vec expected = actual.overriddenBy(position);
            return Comparison.matches(expected.toJson(true), actual.toJson(true))
                            || (within != null && expected.minus(actual).length() <= within)
                    ? null
                    : "it is at " + Comparison.quote(actual.toJson(run.program().threeD()));
        }

        @Override
        public String claim() {
            return entity
                    + (isGone()
                            ? " is gone"
                            : position == null ? " is in the world" : " is " + nearness() + Comparison.quote(position));
        }

        private String nearness() {
            return within == null ? "at " : "within " + Comparison.quote(Value.of(within)) + " of ";
        }
    }

    private static @Nullable String unlessAmong(Obj expected, Obj actual) {
        return unlessSame(
                expected,
                actual.without(actual.without(expected.toMap().keySet()).toMap().keySet()));
    }

    private static @Nullable String unlessSame(Value expected, Value actual) {
        return Comparison.matches(expected, actual) ? null : Comparison.quote(actual);
    }
}
