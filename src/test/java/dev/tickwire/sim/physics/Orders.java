package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.graph;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;

/** Adds an entity called Boss whose nodes fire in given ticks. What they fire on their other pins is logged under the pin's name. */
final class Boss {
    private final Runs runs;
    private final Graphs graph = graph();
    private int count;

    Boss(Runs runs) {
        this.runs = runs;
    }

    Boss at(int tick, String type, String settings, String... logged) {
        String id = "n" + count++;
        graph.node(id, type, settings).input(id, id);
        for (String pin : logged) {
            graph.node(id + pin, "Log", "{'label': '" + pin + "'}").link(id + "." + pin, id + pin);
        }
        runs.at(tick, "{'entity': 'Boss', 'input': '" + id + "'}");
        return this;
    }

    Runs given() {
        return runs.entity("Boss", graph);
    }
}
