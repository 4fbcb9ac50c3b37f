package dev.tickwire.runtime.plan;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
     */
    public record Declaration(String name, boolean ofEntity, Formula initial, boolean overridden) {}

    static List<Declaration> declarations(Blueprint graph, Obj overrides) {
        Map<String, Declaration> byName = new LinkedHashMap<>();
        for (GraphNode node : graph.nodes()) {
            boolean ofEntity = StructureNodes.declaresForEntity(node);
            StructureNodes.declaredVariables(node)
                    .forEach((name, initial) ->
                            byName.put(name, new Declaration(name, ofEntity, Formula.ofSetting(initial), false)));
        }
        overrides.forEach((name, initial) -> {
            Declaration declared = byName.get(name);
            boolean ofEntity = declared != null && declared.ofEntity();
            byName.put(name, new Declaration(name, ofEntity, Formula.ofSetting(initial), true));
        });
        return List.copyOf(byName.values());
    }
}
