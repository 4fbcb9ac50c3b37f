package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Director;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.StateMachine;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Timers;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.Rays;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.timeline.replay.Listener;
import dev.tickwire.sim.timeline.replay.NodeSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run holds at one position.
 *
 * @param level the name of the one that it is in
 * @param entities in the order in which they were built, removed ones too
 * @param captions the texts on the screen
 * @param rays those that nodes have cast lately
 * @param timers the soonest of those pending
 * @param resources the urls that have not settled
 * @param progress that of loading, from 0 to 1
 */
public record RunState(
        String level,
        List<Thing> entities,
        List<Variable> variables,
        List<Machine> machines,
        List<Screen.Caption> captions,
        Screen.Question question,
        Director.Shot shot,
        double timeScale,
        List<Rays.Ray> rays,
        List<Timer> timers,
        List<Listener> listeners,
        List<String> resources,
        double progress) {
    public static final RunState UNLOADED = new RunState(
            "",
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Screen.Question.NONE,
            Director.Shot.NONE,
            1,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            0);
    private static final int MOST_TIMERS = 1_000;

    /**
     * An entity, with its plan for its name and class.
     *
     * @param shape as it is now, relative to its position: turned, and for a crouching Player shorter
     */
    public record Thing(
            EntityPlan plan,
            Vec position,
            Rotation rotation,
            @Nullable Shape shape,
            Vec velocity,
            Look look,
            boolean inWorld,
            boolean spawned,
            @Nullable String parent) {
        public String name() {
            return plan.name();
        }
    }

    /**
     * A variable.
     *
     * @param scope the id of its scope
     * @param entity null for one of the level or the game
     * @param owner in words
     */
    public record Variable(
            Scope.Kind kind, String scope, @Nullable String entity, String owner, String name, Value value) {}

    /**
     * A States node, with the state that it is in.
     *
     * @param variable the one that holds that state, if there is one
     */
    public record Machine(
            NodeSite site,
            String state,
            List<String> states,
            @Nullable Variable variable) {
        static Machine of(StateMachine machine) {
            LiveNode node = machine.node();
            String name = machine.variable();
            Scope scope = node.scope();
            return new Machine(
                    NodeSite.of(node),
                    String.valueOf(machine.current()),
                    machine.states(),
                    name == null
                            ? null
                            : new Variable(
                                    scope.kind(),
                                    scope.id(),
                                    node.owner().name(),
                                    scope.owner(),
                                    name,
                                    scope.values().get(name)));
        }
    }

    /** A pending timer, with the seconds that are left. */
    public record Timer(Ticket ticket, NodeSite site, double seconds, boolean repeats) {}

    /** The entities of the level's list, each at its index there, and then the spawned ones. */
    public Stream<Thing> things() {
        return entities.stream().filter(thing -> !thing.plan().isLevel());
    }

    public static RunState of(Simulation simulation) {
        LevelRun run = simulation.run();
        List<Thing> things = new ArrayList<>();
        List<Variable> variables = new ArrayList<>();
        List<Machine> machines = new ArrayList<>();
        addVariables(variables, run.gameVariables(), null);
        // The level's own of that name hides it.
        variables.removeIf(variable -> run.variables().values().has(variable.name()));
        addVariables(variables, run.variables(), null);
        for (Body body : simulation.world().bodies()) {
            LiveEntity entity = body.entity();
            things.add(new Thing(
                    entity.plan(),
                    body.position(),
                    body.rotation(),
                    body.shape(),
                    body.velocity(),
                    entity.look(),
                    entity.isInWorld(),
                    entity.source() == LiveEntity.Source.SPAWN,
                    run.hierarchy().parentOf(entity.name())));
            StateMachine.allOf(entity).forEach(machine -> machines.add(Machine.of(machine)));
            addVariables(variables, entity.scope(), entity.name());
            for (Behaviour behaviour : entity.behaviours()) {
                behaviour.scopes().forEach(scope -> addVariables(variables, scope, entity.name()));
            }
        }
        return new RunState(
                run.program().level(),
                Collections.unmodifiableList(things),
                Collections.unmodifiableList(variables),
                Collections.unmodifiableList(machines),
                run.screen().captions(),
                run.screen().question(),
                run.director().shot(),
                run.pace().scale(),
                simulation.world().rays(),
                run.timers().pending().stream()
                        .limit(MOST_TIMERS)
                        .map(RunState::timerOf)
                        .toList(),
                run.subscriptions().all().stream().map(Listener::of).toList(),
                run.loading().pending().stream()
                        .map(Loading.Fetch::url)
                        .distinct()
                        .toList(),
                run.loading().progress());
    }

    private static void addVariables(List<Variable> all, Scope scope, @Nullable String entity) {
        String owner = entity != null ? scope.owner() : scope.kind() == Scope.Kind.GAME ? "game" : "level";
        scope.values()
                .forEach((name, value) -> all.add(new Variable(scope.kind(), scope.id(), entity, owner, name, value)));
    }

    /** A move's timer is due in every tick; what a user waits for is the arrival. */
    private static Timer timerOf(Timers.Timer timer) {
        LiveNode node = timer.later().node();
        Value move = timer.value();
        double end = node.type().does(Trait.EASES)
                ? move.get("began").asNumber(0) + move.get("seconds").asNumber(0)
                : timer.due();
        return new Timer(
                timer.later().ticket(),
                NodeSite.of(node),
                Math.max(0, end - node.owner().time()),
                timer.period() >= 0);
    }
}
