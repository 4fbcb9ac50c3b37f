package dev.tickwire.runtime;

import dev.tickwire.model.Value;

/** What a node does when a pin fires or a hook calls it. It keeps state only in the node, never in itself. */
@FunctionalInterface
public interface Handler {

    Handler NOTHING = (node, value) -> {};

    /** @throws ScriptError if a setting or value is wrong */
    void run(LiveNode node, Value value);
}
