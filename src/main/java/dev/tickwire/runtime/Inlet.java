package dev.tickwire.runtime;

import dev.tickwire.model.Value;

/** An input pin of a running node, looked up once so that a link can fire it directly. */
public final class Inlet {

    final LiveNode node;
    final String pin;
    final Input.Role role;
    final Handler handler;
    private final Firings firings;

    /** A pin whose firings are counted and traced as usual, and then go to {@code handler}. */
    public Inlet(LiveNode node, String pin, Handler handler) {
        this.node = node;
        this.pin = pin;
        Input input = node.plan().signature().input(pin);
        this.role = input == null ? Input.Role.CONTROL : input.role();
        this.handler = handler;
        this.firings = node.run().firings();
    }

    public void receive(Value value) {
        firings.fire(this, value);
    }
}
