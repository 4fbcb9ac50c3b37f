package dev.tickwire.sim;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveEntity;
import java.util.List;

/** An entity of the simulated scene: where it is, how it moves, and the graphs bound to its events. */
public final class Body {

    private final LiveEntity entity;
    private final List<RunningGraph> graphs;

    Vec position;
    Vec velocity;
    boolean disposing;

    Body(LiveEntity entity) {
        this.entity = entity;
        this.graphs = entity.behaviours().stream().map(RunningGraph::new).toList();
        this.position = entity.plan().spec().position();
        this.velocity = Vec.of(entity.plan().spec().config().get("linearVelocity"));
    }

    public LiveEntity entity() {
        return entity;
    }

    public List<RunningGraph> graphs() {
        return graphs;
    }

    public Vec position() {
        return position;
    }

    public Vec velocity() {
        return velocity;
    }

    boolean isBound(String event) {
        return graphs.stream()
                .anyMatch(graph -> graph.behaviour().plan().event().equals(event));
    }

    /** Fires one of the entity's observables. A binding lasts until its entity is disposed. */
    void fire(String event, Value value) {
        for (RunningGraph graph : graphs) {
            if (graph.behaviour().plan().event().equals(event)
                    && !graph.behaviour().isDisposed()) {
                graph.trigger(Blueprint.ENTRY, value);
            }
        }
    }
}
