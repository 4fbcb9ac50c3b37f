package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Warning;
import dev.tickwire.runtime.types.Hook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of what a tick did. Steps that others happen inside say so; the rest are single moments. */
public sealed interface Trace {

    /** Steps that only a tracer that asks for them gets. */
    sealed interface Detail extends Trace {}

    /** Opens the delivery of a bus event. A dropped one, of round 9 or of a tick cut short, reaches nobody. */
    record Delivery(BusEvent event, int round, boolean dropped) implements Trace {}

    record Logged(LiveNode node, @Nullable String label, Value value) implements Trace {}

    /** One of a behaviour's {@code outputs} fired. */
    record OutputFired(Behaviour behaviour, String name, Value value) implements Trace {}

    record Removed(LiveEntity entity) implements Trace {}

    /** A spawn joined the level, or a removed entity came back. */
    record Added(LiveEntity entity) implements Trace {}

    /** A script error, with the nodes that it concerns. */
    record Failed(String message, List<LiveNode> nodes) implements Trace {}

    record Warned(Warning warning) implements Trace {}

    record TextShown(LiveNode node, String slot, String text) implements Trace {}

    /** Loading reached a stage: resource, load, loadProgress, loadError, loadFailed or loadComplete. */
    record LoadStage(String stage, @Nullable String url, double progress) implements Trace {}

    /** The level is unloaded and loaded again. */
    record Restarted() implements Trace {}

    /** A stock PlaySound played. */
    record SoundPlayed(LiveNode node, Obj sound) implements Trace {}

    /** A node of the game's was called. */
    record Called(LiveNode node, String pin, Value value) implements Trace {}

    /** Opens something done to the run from outside; {@code step} is its scenario step. */
    record Stimulus(Obj step) implements Detail {}

    /** Opens the firing of a behaviour's input, by its binding or by hand. */
    record Entered(Behaviour behaviour, String input, Value value) implements Detail {}

    /** Opens a node's run from one of its hooks. */
    record HookCalled(LiveNode node, Hook hook, Value value) implements Detail {}

    /** Opens the firing of an input pin. */
    record PinReceived(LiveNode node, String pin, Value value) implements Detail {}

    /** Opens the firing of an output pin, whose links run inside it. */
    record PinFired(LiveNode node, String pin, Value value) implements Detail {}

    /** An event joined the bus's queue. */
    record Sent(BusEvent event) implements Detail {}

    /** Who is to hear the delivery or dispatch that is open, fixed now. Each then gets a hook call or is skipped. */
    record Receivers(List<Subscription> subscriptions) implements Detail {}

    /** A receiver's turn came after it had unsubscribed or its entity had left. */
    record Skipped(LiveNode node) implements Detail {}

    /** Opens an immediate event: a tree dispatch, a local emit, a global event, a key, or a variable's change. */
    record Dispatched(Topic topic, Value data, boolean local, boolean bubbles) implements Detail {}

    /** Opens a tree dispatch's visit to one entity: phase 1 is capture, 2 the target, 3 bubbling. */
    record Visited(String entity, int phase) implements Detail {}

    record PropagationStopped(boolean immediately) implements Detail {}

    record VariableChanged(Scope scope, String name, Value before, Value after) implements Detail {}

    /** Work was put off: a timer started, a spawn or a resource asked for. */
    record Deferred(Ticket ticket) implements Detail {}

    /** Opens the continuation of work that was put off under that ticket. */
    record Resumed(Ticket ticket) implements Detail {}
}
