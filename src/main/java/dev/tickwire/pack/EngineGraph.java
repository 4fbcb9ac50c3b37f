package dev.tickwire.pack;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Outlet;
import dev.tickwire.runtime.types.Origin;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * What the engine runs of one behaviour: its entry, and the game's nodes and the stock ones, each behind a {@link
 * ForeignNode}. Our nodes fire one another directly, as in the simulator.
 */
final class EngineGraph {
    private final GameWorld world;
    private final Actor actor;
    private final Behaviour behaviour;
    private final GraphPlan plan;

    EngineGraph(GameWorld world, Actor actor, Behaviour behaviour) {
        this.world = world;
        this.actor = actor;
        this.behaviour = behaviour;
        plan = behaviour.plan().graph();
    }

    String event() {
        return behaviour.plan().event();
    }

    @Nullable
    GraphNode loneGameNode() {
        return plan.loneGameNode();
    }

    /** Connects the behaviour's nodes, and gives the graph that the engine must build for them. */
    JSObject connect() {
        return new Wiring().connect();
    }

    private EntryNode entryNode(Outlet entry) {
        return new EntryNode(actor) {
            @Override
            public void fired(JSObject value) {
                enter(value, entry);
            }
        };
    }

    private void enter(JSObject original, Outlet entry) {
        if (!world.isClosed()) {
            Value value = actor.fired(event(), original);
            if (!behaviour.isDisposed()) {
                world.values().notePassing(original, value);
                world.gate().enter(behaviour, value, entry);
            }
        }
    }

    /**
     * Once the entity is built: ends a behaviour whose event it turned out to lack, and observes a binding that was
     * left to the engine, for the trace.
     */
    void checkBinding(GgEntity built, Observations observations) {
        JSObject event = Js.get(built, event());
        if (!Observations.isObservable(event)) {
            world.gate().unbind(behaviour);
        } else if (loneGameNode() != null) {
            observations.observe(event, this::witness);
        }
    }

    /** The entity joined the world before {@link #checkBinding} could observe it. */
    void witnessSpawn() {
        if (loneGameNode() != null && behaviour.plan().isAttachment()) {
            witness(Js.undefined());
        }
    }

    private void witness(JSObject value) {
        End end = plan.inputs().get(Blueprint.ENTRY);
        enter(value, end == null ? Outlet.UNLINKED : behaviour.node(end).inlet(end.pin())::receive);
    }

    /** What is needed only while connecting. */
    private final class Wiring {
        private final GraphJson json = new GraphJson();
        private final Map<Integer, ForeignNode> foreign = new HashMap<>();
        private final Map<End, Inlet> inlets = new HashMap<>();

        JSObject connect() {
            for (LiveNode node : behaviour.nodes()) {
                if (node.type().origin() != Origin.TICKWIRE) {
                    foreign.put(node.index(), new ForeignNode(world, actor, node, json));
                }
            }
            End first = plan.inputs().get(Blueprint.ENTRY);
            Outlet entry = first == null ? Outlet.UNLINKED : inlet(first)::receive;
            String entryId = json.add(entryNode(entry));
            behaviour.connect(this::inlet);
            for (int i = 0; i < plan.links().size(); i++) {
                GraphPlan.LinkPlan link = plan.links().get(i);
                ForeignNode source = foreign.get(link.from().node());
                if (source != null) {
                    source.link(link.from().pin(), Value.of(i), inlet(link.to())::receive, json);
                }
            }
            connectOutputs();
            return json.json(entryId);
        }

        private Inlet inlet(End end) {
            ForeignNode target = foreign.get(end.node());
            return inlets.computeIfAbsent(
                    end,
                    unused -> target == null ? behaviour.node(end).inlet(end.pin()) : target.guard(end.pin(), json));
        }

        private void connectOutputs() {
            plan.outputs().forEach((name, end) -> {
                ForeignNode source = end == null ? null : foreign.get(end.node());
                if (end != null && source != null) {
                    source.link(end.pin(), Value.of(name), behaviour.reporting(name, Outlet.UNLINKED), json);
                }
            });
        }
    }
}
