package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;

/** What a node needs to go on with work that it has put off: a timer, a spawn or a fetch. */
public record Continuation(Ticket ticket, LiveNode node, Obj locals) {

    static Continuation of(LiveNode node) {
        Firings firings = node.run().firings();
        Ticket ticket = node.run().nextTicket();
        firings.detail(new Trace.Deferred(ticket));
        return new Continuation(ticket, node, firings.locals());
    }

    /** Runs the work, and traces it as following from the firing that put it off. */
    void resume(Runnable work) {
        node.run().firings().within(new Trace.Resumed(ticket), work);
    }

    /** Calls a hook of the node with the locals that it had, if its behaviour is awake. */
    void call(Hook hook, Value value) {
        if (node.behaviour().isAwake()) {
            node.run().firings().call(node, hook, value, locals);
        }
    }
}
