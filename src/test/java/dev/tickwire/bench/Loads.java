package dev.tickwire.bench;

import static dev.tickwire.Graphs.graph;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.plan.Program;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the runtime is timed on. */
final class Loads {
    /** The peers' two shapes, by the peers' names. */
    static final List<String> SHAPES = List.of("chain200", "fanout100");

    static final int EVENTS_A_TICK = 100;

    private Loads() {}

    static Graphs shape(String name) {
        return name.equals("chain200") ? chain(200) : adding(100, node -> 0);
    }

    static Graphs chain(int length) {
        return adding(length, node -> node - 1);
    }

    /** So many Add nodes, which all fire once a tick. */
    private static Graphs adding(int count, IntUnaryOperator feeder) {
        Graphs graph = graph().node("n0", "OnTick");
        IntStream.rangeClosed(1, count)
                .forEach(i -> graph.node("n" + i, "Add", "{'b': 1}").link("n" + feeder.applyAsInt(i), "n" + i));
        return graph;
    }

    /** All entities listen for one event, which is sent to just one of them. */
    static Program listeners(int count) {
        Runs level = Runs.level()
                .blueprint(
                        "listener",
                        graph().node("hear", "Listen", "{'name': 'ping'}")
                                .node("heard", "Add", "{'b': 1}")
                                .link("hear", "heard"))
                .entity(
                        "Sender",
                        graph().node("tick", "OnTick")
                                .node("loop", "For", "{'first': 1, 'last': " + EVENTS_A_TICK + "}")
                                .node("send", "EmitTo", "{'target': 'E7', 'name': 'ping'}")
                                .link("tick", "loop")
                                .link("loop.body", "send"));
        return with(
                level,
                count,
                i -> Entity.of("Thing").withName("E" + i).withBinding(Entity.ATTACH_EVENT, new Str("listener")));
    }

    /** Triggers in a grid, each with a behaviour. Every tenth entity is a ball that rolls through those of its row. */
    static Program crowd(int count) {
        Runs level = Runs.level()
                .blueprint(
                        "guard",
                        graph().node("own", "Variables", "{'variables': {'visits': 0}}")
                                .node("touch", "OnTrigger")
                                .node("count", "Increment", "{'name': 'visits'}")
                                .link("touch.enter", "count"));
        return with(
                level,
                count,
                i -> circle(
                                i,
                                i % 10 == 0 ? "Primitive" : "Trigger",
                                i % 10 == 0 ? ", 'linearVelocity': {'x': 60, 'y': 0}" : "")
                        .withBinding(Entity.ATTACH_EVENT, new Str("guard")));
    }

    static Entity circle(int index, String className, String moreConfig) {
        return new Entity(Graphs.json(
                        "{'class': '%s', 'shape': 'CIRCLE', 'name': 'E%s', 'position': {'x': %s, 'y': %s}, 'config': {'radius': 14%s}}"
                                .formatted(className, index, index % 100 * 50, index / 100 * 50, moreConfig))
                .asObj());
    }

    private static Program with(Runs runs, int count, IntFunction<Entity> entity) {
        Level level = runs.program().content().asLevel();
        return Runs.of(level.withEntities(Stream.concat(
                                level.entities().stream(),
                                IntStream.range(0, count).mapToObj(entity))
                        .toList()))
                .program();
    }
}
