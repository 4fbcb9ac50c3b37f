package dev.tickwire.edit.refactor;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.NameScope;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Choices;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A subgraph's variables, which become those of the blueprint around it when it is expanded. */
final class NestedVariables {
    private NestedVariables() {}

    /**
     * @param outer the blueprint around, without the Subgraph node
     * @param uses of the level without that node
     * @throws EditRefused if a name would then mean another variable, or get another first value
     */
    static void requireMovable(Graph inner, GraphNode subgraph, Graph outer, Uses uses) {
        Map<String, Value> initial = new LinkedHashMap<>();
        Set<String> shared = new HashSet<>();
        for (GraphNode node : inner.blueprint().nodes()) {
            StructureNodes.declaredVariables(node).forEach((name, value) -> {
                initial.put(name, value);
                if (StructureNodes.declaresForEntity(node)) {
                    shared.add(name);
                } else {
                    shared.remove(name);
                }
            });
        }
        Obj overrides = StructureNodes.overriddenVariables(subgraph);
        for (GraphNode node : inner.blueprint().nodes()) {
            for (String name : StructureNodes.declaredVariables(node).keys()) {
                if (overrides.has(name) && !node.type().equals(StructureNodes.VARIABLES)) {
                    throw refused(
                            name,
                            "holds a state, and the Subgraph node's value for it would be lost. Put that state first instead.");
                }
            }
        }
        overrides.forEach(initial::put);
        Set<String> near =
                Nesting.reachedFrom(outer.blueprint().nodes(), outer.document().content());
        near.add(outer.name());
        initial.forEach((name, value) -> {
            if (!Formula.isLiteral(value)) {
                throw refused(
                        name,
                        "starts as an expression, which would be worked out at another moment. Give it a plain value first.");
            }
            if (shared.contains(name) && overrides.has(name)) {
                throw refused(
                        name,
                        "belongs to the entity, and the Subgraph node's value for it would become a mere default.");
            }
            if (rivals(uses, name, shared.contains(name), outer.name()).anyMatch(use -> isIn(use, near))) {
                throw refused(
                        name,
                        "would be taken for the one of that name in \"" + outer.name()
                                + "\". Rename one of them first.");
            }
        });
    }

    /** The uses that would come to mean the moved variable, and the declarations that it would overtake. */
    private static Stream<Use> rivals(Uses uses, String name, boolean shared, String outer) {
        List<Use> spelled = uses.spelled(Subject.VARIABLE, name);
        boolean firstCounts =
                shared || spelled.stream().anyMatch(use -> use.scope().equals(NameScope.ANY_ENTITY));
        Stream<Use> overtaken = spelled.stream().filter(use -> firstCounts && use.givesFirstValue());
        return shared ? overtaken : Stream.concat(overtaken, uses.of(Name.variable(name, outer)).stream());
    }

    private static boolean isIn(Use use, Set<String> blueprints) {
        NameScope scope = use.scope();
        return (scope.kind() == NameScope.Kind.BLUEPRINT || scope.kind() == NameScope.Kind.SHARED)
                && blueprints.contains(scope.id());
    }

    private static EditRefused refused(String variable, String reason) {
        return new EditRefused("The subgraph's variable \"" + variable + "\" " + reason);
    }

    /** The nodes, with the Subgraph node's values as their defaults, and a Variables node for those that none declares. */
    static List<GraphNode> withOverrides(List<GraphNode> nodes, GraphNode subgraph, Ids ids) {
        Obj overrides = StructureNodes.overriddenVariables(subgraph);
        Map<String, Value> undeclared = overrides.toMap();
        List<GraphNode> changed = new ArrayList<>();
        for (GraphNode node : nodes) {
            Map<String, Value> declared = StructureNodes.declaredVariables(node).toMap();
            declared.replaceAll(
                    (name, value) -> overrides.has(name) ? Choices.withInitial(value, overrides.get(name)) : value);
            undeclared.keySet().removeAll(declared.keySet());
            changed.add(
                    declared.isEmpty() || !node.type().equals(StructureNodes.VARIABLES)
                            ? node
                            : node.withSetting("variables", Obj.of(declared)));
        }
        if (!undeclared.isEmpty()) {
            changed.add(GraphNode.of(ids.next(StructureNodes.VARIABLES), StructureNodes.VARIABLES)
                    .withSetting("variables", Obj.of(undeclared)));
        }
        return changed;
    }
}
