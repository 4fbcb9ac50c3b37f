package dev.tickwire.sim.expect;

import com.google.common.math.DoubleMath;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.EntryKind;
import dev.tickwire.sim.GameSteps;
import dev.tickwire.sim.GameVocabulary;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Scribe;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.recording.Take;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A take of a real game up to some tick, ready to be made into a scenario. The scenario gives the logic what the game's world gave
 * it, so unlike a replay it still runs when the logic has changed.
 */
public final class Transcript {

    /** A game's reaction to the flush can be a step only in the next tick, and what follows from it is as late. */
    private static final int TICKS_LATE = 2;

    /** The engine and the simulator round some things differently, such as rotations. */
    private static final double TOLERANCE = 1e-3;

    /**
     * @param parting the first thing that the game did and this run does not, or the reverse, as a sentence; empty if there is none
     */
    public record Remake(Scenario scenario, String parting) {}

    private final Program recorded;
    private final Scribe scribe = new Scribe();
    private final List<Obj> lines = new ArrayList<>();

    /** For each start, how many lines came before it. */
    private final List<Integer> linesBefore = new ArrayList<>(List.of(0));

    private final int lastTick;

    /**
     * Replays the take, as far as it is whole.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Transcript(Take take, int upTo) {
        recorded = take.program();
        Tracer tracer = new LineTracer(
                line -> {
                    if (isTold(line)) {
                        lines.add(line);
                    }
                    while (linesBefore.size() < scribe.starts().size()) {
                        linesBefore.add(lines.size() - (isTold(line) ? 1 : 0));
                    }
                },
                warning -> {},
                false);
        Replay replay = new Replay(take, scribe);
        // A recording that was taken between two ticks ends in one that never began.
        lastTick = Math.min(replay.playUpTo(upTo, tracer), replay.run().tick());
    }

    private static boolean isTold(Obj line) {
        return Sightings.NAME_FIELDS.containsKey(line.get("kind").asText(""));
    }

    /** The first loading, and each restart and change of level that has a tick after it. None if not even tick 0 is whole. */
    public List<Scribe.Start> starts() {
        return scribe.starts().stream()
                .filter(start -> start.tick() < Math.max(lastTick, 1) && lastTick >= 0)
                .toList();
    }

    public int lastTick() {
        return lastTick;
    }

    /**
     * The stretch from one of the starts on, with its ticks counted from there. Steps that name what the program lacks are left out.
     *
     * @param program that of the start's level as it is now, which may differ from the recorded one
     */
    public Remake from(Scribe.Start start, Program program) {
        int index = scribe.starts().indexOf(start);
        UnaryOperator<Value> respelling = respelling(recorded.sibling(start.level()), program);
        Fitting fitting = new Fitting(program, respelling);
        Map<Integer, List<Step>> steps = new TreeMap<>();
        scribe.steps()
                .subMap(start.tick(), index == 0, lastTick, true)
                .forEach((tick, ofTick) -> steps.put(
                        tick - start.tick(),
                        ofTick.stream().flatMap(fitting::fitted).toList()));
        Obj declared = program.content().project().variables();
        Obj variables = start.variables()
                .without(start.variables().keys().stream()
                        .filter(name -> !declared.has(name))
                        .toList());
        Scenario scenario =
                new Scenario(null, lastTick - start.tick(), start.seed(), false, variables, steps, Arr.EMPTY);
        List<Obj> ofGame = lines.stream()
                .skip(index < linesBefore.size() ? linesBefore.get(index) : lines.size())
                .filter(line -> tickOf(line) <= lastTick && !fitting.isUnheard(line))
                .map(line -> respelling.apply(line).asObj().with("tick", tickOf(line) - start.tick()))
                .toList();
        List<Obj> ofRun = new ArrayList<>();
        scenario.play(program, scenario.ticks(), new LineTracer(ofRun::add, warning -> {}, false));
        ofRun.removeIf(line -> !isTold(line) || fitting.isUnheard(line));
        return new Remake(scenario, parting(ofGame, ofRun));
    }

    /** Entities without names are called after what the level was loaded as, which the game chooses. */
    private static UnaryOperator<Value> respelling(Program before, Program now) {
        Map<Value, Value> names = new HashMap<>();
        List<Entity> entities = before.content().asLevel().entities();
        for (int i = 0; i < entities.size(); i++) {
            names.put(
                    Value.of(entities.get(i).nameIn(before.name(), i)),
                    Value.of(entities.get(i).nameIn(now.name(), i)));
        }
        return value -> before.name().equals(now.name())
                ? value
                : Values.rewrite(value, part -> part instanceof Str ? names.getOrDefault(part, part) : part);
    }

    /** Makes steps into ones that a test of a program takes. */
    private static final class Fitting {
        private final GameVocabulary vocabulary;
        private final UnaryOperator<Value> respelling;
        private final Set<String> added = new HashSet<>();
        private final Set<Value> unheard = new HashSet<>();
        private final Map<Mention, Boolean> taken = new HashMap<>();

        Fitting(Program program, UnaryOperator<Value> respelling) {
            vocabulary = new GameVocabulary(program, false);
            this.respelling = respelling;
        }

        Stream<Step> fitted(Step step) {
            if (step instanceof GameSteps.Adopt adopt) {
                added.add(adopt.name());
            }
            Obj json = step.toJson();
            Obj respelt = respelling.apply(json).asObj();
            List<Mention> names = new ArrayList<>();
            EntryKind.among(Step.KINDS, respelt).walk(respelt, (key, name) -> {
                names.add(name);
                return name.text();
            });
            if (names.stream().allMatch(this::isTaken)) {
                return Stream.of(respelt.equals(json) ? step : Step.read(respelt));
            }
            if (step instanceof Step.Emit emit) {
                unheard.add(Value.of(emit.name()));
            }
            return Stream.empty();
        }

        private boolean isTaken(Mention name) {
            return (name.kind().isEntity() && added.contains(name.text()))
                    || taken.computeIfAbsent(name, same -> vocabulary.has(name) || vocabulary.isOpen(name));
        }

        boolean isUnheard(Obj line) {
            return line.get("by").isNull() && unheard.contains(line.get("name"));
        }
    }

    private static int tickOf(Obj line) {
        return (int) line.get("tick").asNumber(0);
    }

    private static String parting(List<Obj> ofGame, List<Obj> ofRun) {
        Obj missing = firstUnmatched(ofGame, ofRun);
        Obj extra = firstUnmatched(ofRun, ofGame);
        if (missing != null && (extra == null || tickOf(missing) <= tickOf(extra))) {
            return "The game had " + Sightings.exactly(missing).describe() + ", and this run does not.";
        }
        return extra == null ? "" : "This run has " + Sightings.exactly(extra).describe() + ", and the game did not.";
    }

    private static @Nullable Obj firstUnmatched(List<Obj> sought, List<Obj> among) {
        Map<Value, Deque<Obj>> alike = new HashMap<>();
        among.forEach(line -> alike.computeIfAbsent(shapeOf(line, new ArrayList<>()), unused -> new ArrayDeque<>())
                .add(line));
        for (Obj line : sought) {
            List<Double> wanted = new ArrayList<>();
            Deque<Obj> candidates = alike.getOrDefault(shapeOf(line, wanted), new ArrayDeque<>());
            Optional<Obj> match = candidates.stream()
                    .takeWhile(other -> tickOf(other) <= tickOf(line) + TICKS_LATE)
                    .filter(other -> tickOf(other) >= tickOf(line) - TICKS_LATE && hasNumbers(other, wanted))
                    .findFirst();
            if (match.isEmpty()) {
                return line;
            }
            candidates.remove(match.get());
        }
        return null;
    }

    /** The line without its time, and with its numbers taken out into a list. */
    @CanIgnoreReturnValue
    private static Value shapeOf(Obj line, List<Double> numbers) {
        return Values.rewrite(line.without("tick").without("round"), part -> {
            if (part instanceof Num number) {
                numbers.add(number.value());
            }
            return part instanceof Num ? Value.of(0) : part;
        });
    }

    private static boolean hasNumbers(Obj line, List<Double> wanted) {
        List<Double> own = new ArrayList<>();
        shapeOf(line, own);
        return IntStream.range(0, own.size())
                .allMatch(i -> DoubleMath.fuzzyEquals(own.get(i), wanted.get(i), TOLERANCE));
    }
}
