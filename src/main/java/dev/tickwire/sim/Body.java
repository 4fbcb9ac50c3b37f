package dev.tickwire.sim;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.sim.contact.Physique;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An entity of the simulated scene: where it is, how it moves, and the graphs bound to its events. */
public final class Body {

    private final LiveEntity entity;
    private final List<RunningGraph> graphs;

    final Physique physique;
    boolean disposing;
    boolean airborne;

    Body(LiveEntity entity, boolean threeD, BiFunction<LiveNode, String, Inlet> inlets) {
        this.entity = entity;
        this.graphs = entity.behaviours().stream()
                .map(behaviour -> new RunningGraph(behaviour, inlets))
                .toList();
        this.physique = new Physique(entity, threeD);
    }

    public LiveEntity entity() {
        return entity;
    }

    public List<RunningGraph> graphs() {
        return graphs;
    }

    public Vec position() {
        return physique.position;
    }

    public Vec velocity() {
        return physique.velocity;
    }

    public Rotation rotation() {
        return physique.rotation();
    }

    /** As it is now, relative to its position: turned, and for a crouching Player shorter. Null if it has none. */
    public @Nullable Shape shape() {
        return physique.shape();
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
