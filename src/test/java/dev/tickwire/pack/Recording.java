package dev.tickwire.pack;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.NodePlan;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.SimulatedWorld;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleSupplier;

/** A run in the simulator: its trace, and all that {@code replay.js} needs to give the pack the same run. */
final class Recording implements Tracer {
    private final List<Obj> lines = new ArrayList<>();
    private final Tracer writer = new LineTracer(lines::add, warning -> {}, true);
    private final List<Value> ticks = new ArrayList<>();
    private final List<Value> results = new ArrayList<>();
    private final List<Loading.Fetch> fetches = new ArrayList<>();
    private final Map<String, Step.Resource> fates = new HashMap<>();
    private final Set<String> keysDown = new HashSet<>();
    private final Program program;
    private final boolean physics;
    private final Simulation simulation;
    private final int seed;

    /** Where physics has put the Players in this tick, since the double has no walls. Null until that is known. */
    private List<Value> walked;

    /** @param deltas gives each tick's length in milliseconds */
    Recording(Program program, Scenario scenario, DoubleSupplier deltas) {
        this.program = program;
        seed = scenario.seed();
        physics = scenario.physics();
        simulation = new Simulation(program, seed, scenario.physics());
        // A level whose load has failed unloads itself in the game.
        while (simulation.lastTick() < scenario.ticks()
                && simulation.run().loading().phase() != Loading.Phase.FAILED) {
            tick(scenario.stepsAt(simulation.lastTick() + 1), deltas.getAsDouble());
        }
    }

    private void tick(List<Step> wanted, double delta) {
        List<Step> steps = wanted.stream().filter(this::gameCouldDo).toList();
        List<Step> actions = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.Resource fate) {
                fates.put(fate.url(), fate);
            } else {
                actions.add(step);
            }
        }
        SimulatedWorld world = simulation.world();
        walked = physics ? null : List.of();
        simulation.tick(steps, delta / 1000, this);
        noteFetches();
        List<Value> contacts = new ArrayList<>(Objects.requireNonNullElse(walked, List.of()));
        world.contacts()
                .forEach(signal -> contacts.add(
                        new Step.Fire(signal.entity().name(), signal.event().name(), signal.value()).toJson()));
        ticks.add(Obj.EMPTY
                .with("delta", delta)
                .with("elapsed", world.run().time() * 1000)
                .with("steps", Arr.of(actions, Step::toJson))
                .with("contacts", new Arr(contacts))
                .with("results", new Arr(results)));
        results.clear();
    }

    /**
     * A real key cannot go down twice, a disposed entity cannot move, and an event of the engine's that tells of a
     * contact is one.
     */
    private boolean gameCouldDo(Step step) {
        if (step instanceof Step.Press press) {
            return keysDown.add(press.key());
        }
        if (step instanceof Step.Release release) {
            return keysDown.remove(release.key());
        }
        if (step instanceof Step.Move move) {
            LiveEntity entity = simulation.run().entities().find(move.entity());
            return entity != null && !entity.isDisposed();
        }
        if (step instanceof Step.Fire fire) {
            LiveEntity entity = simulation.run().entities().find(fire.entity());
            EntityClass.Event event =
                    entity == null ? null : entity.plan().type().event(fire.event());
            return entity != null && (event == null || event.cause() == EntityClass.Cause.NONE);
        }
        return true;
    }

    List<Obj> lines() {
        return lines;
    }

    /** @param types the content of the level's {@code tickwire.types.json}, or null */
    Obj toJson(Value types) {
        Map<String, Value> classes = new LinkedHashMap<>();
        Set<String> nodeTypes = new LinkedHashSet<>();
        List<EntityPlan> plans = new ArrayList<>(program.entities());
        plans.addAll(program.templates().values());
        // Where no node has it walk, a Player is as the simulator has it without physics: a place with a velocity.
        boolean walks = plans.stream()
                .flatMap(plan -> plan.bindings().stream())
                .flatMap(binding -> binding.graph().nodes().stream())
                .anyMatch(node -> node.type().does(Trait.STEERS) || node.type().does(Trait.FOLLOWS_PATH));
        List<String> ofTheDouble = walks ? List.of("Primitive", "Trigger", "Player") : List.of("Primitive", "Trigger");
        for (EntityPlan plan : plans) {
            if (!plan.isLevel() && !ofTheDouble.contains(plan.type().name())) {
                Set<Value> events = new LinkedHashSet<>(
                        classes.getOrDefault(plan.type().name(), Arr.EMPTY).items());
                plan.type().ownEvents().forEach(event -> events.add(new Str(event.name())));
                plan.bindings().stream()
                        .map(BindingPlan::event)
                        .filter(event -> plan.type().event(event) == null)
                        .forEach(event -> events.add(new Str(event)));
                classes.put(plan.type().name(), new Arr(List.copyOf(events)));
            }
            plan.bindings().stream()
                    .flatMap(binding -> binding.graph().nodes().stream())
                    .map(NodePlan::type)
                    .filter(type -> type.category() == Category.GAME)
                    .forEach(type -> nodeTypes.add(type.name()));
        }
        Arr levels = Arr.of(
                program.game().names(),
                name -> Obj.EMPTY
                        .with("name", name)
                        .with("level", program.sibling(name).content().json()));
        Obj game = Obj.EMPTY
                .with("version", 1)
                .with("variables", program.content().project().variables())
                .with("levels", levels);
        return Obj.EMPTY
                .with("game", levels.items().isEmpty() ? Null.NULL : game)
                .with("level", program.content().json())
                .with("name", program.name())
                .with("seed", seed)
                .with("types", types)
                .with("classes", Obj.of(classes))
                .with("nodeTypes", Arr.of(nodeTypes, Str::new))
                .with("ticks", new Arr(ticks));
    }

    @Override
    public void beginTick(int tick) {
        writer.beginTick(tick);
    }

    @Override
    public boolean wantsDetail() {
        return true;
    }

    @Override
    public void note(Trace step) {
        writer.note(step);
        if (walked == null
                && step instanceof Trace.HookCalled call
                && (call.hook() == Hook.TIMER || call.hook() == Hook.TICK)) {
            walked = simulation.run().entities().all().stream()
                    .filter(entity -> entity.isInWorld() && entity.plan().type().has(ClassTrait.STEERED))
                    .<Value>map(player -> new Step.Move(
                                    player.name(),
                                    simulation.world().position(player).toJson(program.threeD()))
                            .toJson())
                    .toList();
        }
        noteFetches();
        if (step instanceof Trace.Resumed resumed) {
            for (int i = 0; i < fetches.size(); i++) {
                if (fetches.get(i).ticket().equals(resumed.resumed())) {
                    results.add(result(fetches.get(i).url()).with("request", i));
                }
            }
        }
    }

    private void noteFetches() {
        simulation.run().loading().pending().stream()
                .filter(fetch -> !fetches.contains(fetch))
                .forEach(fetches::add);
    }

    private Obj result(String url) {
        Step.Resource fate = fates.get(url);
        if (fate != null && fate.fails()) {
            return Obj.EMPTY.with("error", "failed to load");
        }
        return Obj.of("value", fate == null ? Null.NULL : Values.encode(fate.value()));
    }
}
