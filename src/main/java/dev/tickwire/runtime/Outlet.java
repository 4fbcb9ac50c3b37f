package dev.tickwire.runtime;

import dev.tickwire.model.Value;

/** The links that leave one output pin. The host supplies it: the simulator's own, or the engine's. */
@FunctionalInterface
public interface Outlet {

    Outlet UNLINKED = value -> {};

    void send(Value value);
}
