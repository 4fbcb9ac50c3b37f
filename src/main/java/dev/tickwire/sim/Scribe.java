package dev.tickwire.sim;

import com.google.common.collect.Iterables;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Contacts;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows a replay, and writes what came from outside as the steps of a scenario with physics off. It leaves out what the simulator
 * does by itself, and tells of a body only where the simulator would have it otherwise.
 */
public final class Scribe {

    /**
     * A loading of a level, from which a scenario can start.
     *
     * @param variables the game variables that were not at their defaults
     */
    public record Start(int tick, String level, int seed, Obj variables) {}

    /** What the world can be asked about a body. */
    enum Aspect {
        POSITION,
        VELOCITY,
        ROTATION,
        GROUNDED,
        FACING
    }

    /** Stands for a value that the simulator works out in its own way. */
    static final Object UNKNOWN = new Object();

    private record Fact(String entity, Aspect aspect) {}

    private static final Set<String> SIMULATED_EVENTS =
            Set.of(EntityClass.TICK, EntityClass.REMOVED, EntityClass.DISPOSED, Entity.ATTACH_EVENT);
    private static final double STEPS_PER_MILLISECOND = 1e9;

    private final NavigableMap<Integer, List<Step>> steps = new TreeMap<>();
    private final List<Start> starts = new ArrayList<>();

    /** What the simulator has, where that is not how the body began. */
    private final Map<Fact, Object> known = new HashMap<>();

    /** What the run has asked or set since the last step. No step can come between, so nothing more can be told of it. */
    private final Set<Fact> settled = new HashSet<>();

    /** Those written in this tick. */
    private final Map<Fact, Step> samples = new HashMap<>();

    private int tick;
    private int depth;

    /** Whether the run's own part of the tick has begun, after which a step can only go into the next. */
    private boolean late;

    /** Whether the run is loading, or letting spawns join. No step of the tick comes before that. */
    private boolean loading;

    private boolean joining;

    /** Whether the first level is yet to start. What is written meanwhile comes before that in the scenario too. */
    private boolean building;

    /** Where in its tick the latest step is, while the run is still doing that; otherwise -1. */
    private int underWay = -1;

    public NavigableMap<Integer, List<Step>> steps() {
        return steps;
    }

    public List<Start> starts() {
        return starts;
    }

    private List<Step> at(int when) {
        return steps.computeIfAbsent(when, unused -> new ArrayList<>());
    }

    void beginTick(int number) {
        tick = number;
        late = false;
        loading = false;
        underWay = -1;
        depth = 0;
        samples.clear();
        settled.clear();
    }

    /** A call from the game begins. One within another is the game's reaction to an order of the run's. */
    void open(Cue cue) {
        late |= cue == Cue.UPDATE || cue == Cue.END;
        loading |= cue == Cue.LOAD;
        if (building && cue == Cue.BUILT && !at(tick).isEmpty()) {
            at(tick).add(GameSteps.Outset.HERE);
        }
        building = cue == Cue.LOAD ? !late : building && cue != Cue.BUILT;
        if (depth++ == 0) {
            joining = cue == Cue.TICK;
            if (cue != Cue.ENTER) {
                endStep();
            }
        }
    }

    private void endStep() {
        if (underWay >= 0) {
            underWay = -1;
            settled.clear();
        }
    }

    void close() {
        depth--;
    }

    void loading(LevelRun run) {
        Obj declared = run.program().content().project().variables();
        Obj values = run.gameVariables().values();
        Obj changed = values.without(values.keys().stream()
                .filter(name -> values.get(name).equals(Choices.initial(declared.get(name))))
                .toList());
        starts.add(new Start(
                tick,
                run.program().level(),
                run.random().seed(),
                Values.encode(changed).asObj()));
        known.clear();
    }

    void ticking(LevelRun run) {
        at(tick).add(
                        0,
                        new GameSteps.Frame(Math.rint(run.realTickLength() * 1000 * STEPS_PER_MILLISECOND)
                                / STEPS_PER_MILLISECOND));
    }

    void write(Step step) {
        List<Step> ofTick = at(late ? tick + 1 : tick);
        if (depth == 1 && !late) {
            underWay = ofTick.size();
            settled.clear();
        }
        ofTick.add(step);
    }

    /** Writes what must hold before the run's present work. */
    private void prepare(Step step) {
        at(tick).add(underWay < 0 ? at(tick).size() : underWay++, step);
    }

    void adopted(LiveEntity entity) {
        prepare(new GameSteps.Adopt(entity.name(), entity.plan().type().name()));
    }

    /** The game's own code has taken an entity out, or put it back. */
    void presenceChanged(LiveEntity entity, boolean inWorld) {
        write(inWorld ? new GameSteps.Comeback(entity.name()) : new GameSteps.Removal(entity.name(), true));
    }

    /** The game's own code disposes an entity, most often one that it has just taken out. */
    void disposed(LiveEntity entity) {
        List<Step> ofTick = at(late ? tick + 1 : tick);
        Step disposal = new GameSteps.Removal(entity.name(), false);
        if (wasJustRemoved(entity)) {
            ofTick.set(ofTick.size() - 1, disposal);
        } else {
            write(disposal);
        }
    }

    private boolean wasJustRemoved(LiveEntity entity) {
        return new GameSteps.Removal(entity.name(), true).equals(Iterables.getLast(at(late ? tick + 1 : tick), null));
    }

    /** The simulator says a removed entity's farewells itself. They come within an order, or right after the game has removed a trigger. */
    private boolean isFarewell(LiveEntity entity, String event) {
        EntityClass.Event contact = Contacts.eventsOf(entity).get(event);
        return contact != null
                && (depth > 1
                        || (contact.cause().isTrigger() && !contact.cause().begins() && wasJustRemoved(entity)));
    }

    void touched(LiveEntity entity, String event, Value value) {
        if (!isFarewell(entity, event)) {
            write(new GameSteps.Touch(entity.name(), event, Values.encode(value)));
        }
    }

    /** The game tells of an event once for each behaviour that is bound to it, and a step fires them all. */
    void entered(Body body, RunningGraph graph, Value value) {
        String event = graph.behaviour().plan().event();
        boolean isFirst = body.graphs().stream()
                .filter(each -> each.behaviour().plan().event().equals(event)
                        && !each.behaviour().isDisposed())
                .limit(1)
                .anyMatch(graph::equals);
        boolean isTold = depth == 1
                && underWay >= 0
                && at(tick).get(underWay) instanceof GameSteps.Touch touch
                && touch.entity().equals(body.entity().name())
                && touch.event().equals(event);
        boolean isSimulated =
                SIMULATED_EVENTS.contains(event) && !(building && depth == 1 && event.equals(EntityClass.REMOVED));
        if (depth == 1 && isSimulated) {
            endStep();
        } else if (isTold && !isFirst) {
            at(tick).remove(underWay);
            underWay = -1;
        } else if (isFirst && !isTold && !isSimulated && !isFarewell(body.entity(), event)) {
            write(new Step.Fire(body.entity().name(), event, Values.encode(value)));
        }
    }

    /**
     * The game tells of a pin once for each of its links and outputs. The simulator runs the stock engine's nodes itself.
     *
     * @param way the index of the link, or the name of the output
     */
    void fired(Behaviour behaviour, GraphPlan.End from, Value way, Value value) {
        GraphPlan plan = behaviour.plan().graph();
        Stream<Value> links = IntStream.range(0, plan.links().size())
                .filter(index -> plan.links().get(index).from().equals(from))
                .mapToObj(Value::of);
        Stream<Value> outputs = plan.outputs().keySet().stream()
                .filter(name -> from.equals(plan.outputs().get(name)))
                .map(Value::of);
        LiveNode node = behaviour.node(from);
        if (node.type().origin().isGames()
                && Stream.concat(links, outputs).limit(1).anyMatch(way::equals)) {
            write(new Step.NodeOutput(node.owner().name(), node.id(), from.pin(), Values.encode(value)));
        }
    }

    void settled(LevelRun run, Ticket fetch, Value value, boolean failed) {
        run.loading().pending().stream()
                .filter(each -> each.ticket().equals(fetch))
                .forEach(each ->
                        write(new Step.Resource(each.url(), 0.0, failed, failed ? Null.NULL : Values.encode(value))));
    }

    /** The run has given a body this value. */
    void set(LiveEntity entity, Aspect aspect, Object value) {
        Fact fact = new Fact(entity.name(), aspect);
        known.put(fact, value);
        if (!joining) {
            settled.add(fact);
        }
    }

    private static Object initial(LiveEntity entity, Aspect aspect) {
        return switch (aspect) {
            case POSITION -> Pose.of(entity.plan().spec()).position();
            case ROTATION -> Pose.of(entity.plan().spec()).rotation();
            case VELOCITY, GROUNDED, FACING -> UNKNOWN;
        };
    }

    /**
     * The game's body has this value.
     *
     * @param asked whether the run was told that; otherwise it is a rounded sample, which an answer may still replace
     */
    void saw(LiveEntity entity, Aspect aspect, Object value, boolean asked, boolean threeD) {
        Fact fact = new Fact(entity.name(), aspect);
        boolean untimely = loading || joining || (asked ? !settled.add(fact) : settled.contains(fact));
        if ((untimely && (asked || !building))
                || value.equals(Objects.requireNonNullElseGet(known.put(fact, value), () -> initial(entity, aspect)))) {
            return;
        }
        String name = entity.name();
        Step step = switch (aspect) {
            case POSITION -> new Step.Move(name, ((Vec) value).toJson(threeD));
            case VELOCITY -> new Step.Steer(name, ((Vec) value).toJson(threeD));
            case ROTATION ->
                new GameSteps.Stance(
                        name, ((Rotation) value).axis().toJson(true).with("w", ((Rotation) value).w()), null, null);
            case GROUNDED -> new GameSteps.Stance(name, Null.NULL, (Boolean) value, null);
            case FACING -> new GameSteps.Stance(name, Null.NULL, null, (Boolean) value);
        };
        Step sample = asked ? samples.remove(fact) : samples.put(fact, step);
        if (sample != null && underWay < 0) {
            at(tick).remove(sample);
        }
        prepare(step);
    }
}
