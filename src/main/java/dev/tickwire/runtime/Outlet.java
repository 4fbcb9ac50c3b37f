package dev.tickwire.runtime;

import dev.tickwire.model.Value;

/** Where a value goes on to, such as the links that leave one output pin. */
@FunctionalInterface
public interface Outlet {

    Outlet UNLINKED = value -> {};

    void send(Value value);
}
