package dev.tickwire.runtime;

import org.jspecify.annotations.Nullable;

/**
 * An enabled breakpoint, as the debugger and a connected game both test it.
 *
 * @param kind that of a node, an event, a variable or an error
 * @param blueprint that of a node; otherwise empty
 * @param subject a node's id, the name of an event or variable, or part of an error's message; empty stands for any
 * @param condition an expression; empty always holds
 * @param level null for every level
 */
public record Trap(
        Trace.Kind kind,
        String blueprint,
        String subject,
        String condition,
        @Nullable String level) {}
