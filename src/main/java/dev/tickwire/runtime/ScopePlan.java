package dev.tickwire.runtime;

import dev.tickwire.runtime.expr.Formula;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one graph in a plan: the behaviour's own, or a subgraph's.
 *
 * @param parent the index of the scope around it, or -1
 * @param path the ids of the Subgraph nodes that lead to it
 * @param blueprint its graph's name; null for an inline binding
 */
public record ScopePlan(
        int parent, List<String> path, @Nullable String blueprint, List<Declaration> declarations) {

    /**
     * A variable and its first value.
     *
     * @param overridden whether that value is a Subgraph's, which is evaluated in the scope around this one
     * @param choices the only texts that it can be, if there are any
     */
    public record Declaration(
            String name, boolean ofEntity, Formula initial, boolean overridden, List<String> choices) {}
}
