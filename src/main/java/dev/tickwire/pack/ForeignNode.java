package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.GgNode;
import dev.tickwire.pack.engine.OwnNodes;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Outlet;
import org.teavm.jso.JSObject;

/**
 * A node of the game's or a stock one, which the engine runs. Its firings are counted and traced like ours, and values
 * are converted on their way in and out.
 */
final class ForeignNode {

    private final GameWorld world;
    private final Actor owner;
    private final LiveNode node;

    /** Unique in the graph, and recognisable in the engine's warnings. */
    private final String id;

    /** How many of its firings are on the stack. */
    private int running;

    ForeignNode(GameWorld world, Actor owner, LiveNode node, GraphJson graph) {
        this.world = world;
        this.owner = owner;
        this.node = node;
        id = node.id() + " #" + node.index();
        graph.addForeign(world.values().copy(node.plan().source().withId(id).json()));
    }

    /** The way into one of its pins. It goes over a link, behind which the engine catches whatever the node throws. */
    Inlet guard(String pin, GraphJson graph) {
        Sender sender = new Sender();
        graph.link(graph.add(sender), GgNode.OUT, id, pin);
        return new Inlet(
                node,
                pin,
                (unused, value) -> world.gate()
                        .callForeign(node, pin, value, world.game().tracer.isHeard(), () -> {
                            if (sender.node != null) {
                                JSObject converted = world.values().handOver(value);
                                running++;
                                sender.node.emit(converted);
                                running--;
                            }
                        }));
    }

    /** @param way the link's index in the plan, or the name of the behaviour's output */
    void link(String pin, Value way, Outlet target, GraphJson graph) {
        graph.link(id, pin, graph.add(new OutputLink(pin, way, target)), GgNode.IN);
    }

    /** If the node fires while it is being fired, that firing goes on; if by itself, it starts one of its own. */
    private final class OutputLink implements OwnNodes.Listener {
        private final String pin;
        private final Value way;
        private final Outlet target;

        OutputLink(String pin, Value way, Outlet target) {
            this.way = way;
            this.pin = pin;
            this.target = target;
        }

        @Override
        public void fired(JSObject original) {
            if (node.behaviour().isDisposed() || world.isClosed()) {
                return;
            }
            owner.ready();
            Value value = world.values().borrow(original);
            world.values().notePassing(original, value);
            world.gate().output(node, pin, way, running > 0, value, target);
        }
    }
}
