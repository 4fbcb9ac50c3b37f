package dev.tickwire.ui.debug;

import dev.tickwire.ui.Session;

public final class Debugger {
    public Debugger(Session session) {}
}
