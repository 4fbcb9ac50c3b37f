package dev.tickwire.runtime.plan;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Choices;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.GraphPlan.LinkPlan;
import dev.tickwire.runtime.GraphPlan.Member;
import dev.tickwire.runtime.NodePlan;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.ScopePlan;
import dev.tickwire.runtime.ScopePlan.Declaration;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Flattens one blueprint and the subgraphs in it into a {@link GraphPlan}. */
final class Inliner {

    private final Level level;
    private final Catalog catalog;
    private final List<NodePlan> nodes = new ArrayList<>();
    private final List<LinkPlan> links = new ArrayList<>();
    private final List<ScopePlan> scopes = new ArrayList<>();
    private final Map<List<String>, Map<String, Member>> membersByPath = new HashMap<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final List<String> enclosing = new ArrayList<>();

    private Inliner(Level level, Catalog catalog) {
        this.level = level;
        this.catalog = catalog;
    }

    static GraphPlan plan(Blueprint graph, @Nullable String name, Level level, Catalog catalog) {
        Inliner inliner = new Inliner(level, catalog);
        Member top = inliner.inline(graph, new ScopePlan(-1, List.of(), name, declarations(graph, Obj.EMPTY)));
        return new GraphPlan(
                inliner.nodes,
                inliner.links,
                top.inputs(),
                top.outputs(),
                inliner.scopes,
                inliner.membersByPath,
                inliner.warnings);
    }

    /** A graph's own links come after those of its subgraphs, as an output's observers come after its pin's links. */
    private Member inline(Blueprint graph, ScopePlan scope) {
        int scopeIndex = scopes.size();
        scopes.add(scope);
        enclosing.add(scope.blueprint());
        Map<String, Member> members = new HashMap<>();
        membersByPath.put(scope.path(), members);
        graph.nodesById().forEach((id, node) -> members.put(id, member(node, scopeIndex)));
        enclosing.remove(enclosing.size() - 1);

        for (Link link : graph.links()) {
            End from = end(members, link.from(), true);
            End to = end(members, link.to(), false);
            if (from != null && to != null) {
                links.add(new LinkPlan(from, to));
            } else if (!members.containsKey(link.from().node())
                    || !members.containsKey(link.to().node())) {
                warnings.add(new Warning(
                        "link-unknown-node",
                        "the link " + link.from() + " → " + link.to() + " touches a missing node and is skipped"));
            }
        }
        return new Member(-1, terminals(graph.inputs(), members, false), terminals(graph.outputs(), members, true));
    }

    private Member member(GraphNode node, int scope) {
        String fault = null;
        String name = StructureNodes.nestedBlueprint(node);
        if (name != null) {
            Blueprint nested = level.resolver().blueprint(name);
            if (nested == null) {
                fault = "there is no blueprint \"" + name + "\"";
            } else if (enclosing.contains(name)) {
                List<String> loop = enclosing.subList(enclosing.indexOf(name), enclosing.size());
                fault = "blueprint \"" + name + "\" contains itself: " + String.join(" → ", loop) + " → " + name;
            } else {
                List<String> path = new ArrayList<>(scopes.get(scope).path());
                path.add(node.id());
                Obj overrides = StructureNodes.overriddenVariables(node);
                return inline(nested, new ScopePlan(scope, path, name, declarations(nested, overrides)));
            }
        }
        NodeType type = catalog.nodeType(node.type());
        if (type.origin() == Origin.ASSUMED) {
            warnings.add(new Warning(
                    "unknown-node-type",
                    "node type \"" + node.type() + "\" is not declared; taken to be the game's own"));
        }
        nodes.add(new NodePlan(node, type, scope, fault));
        return new Member(nodes.size() - 1, Map.of(), Map.of());
    }

    private static List<Declaration> declarations(Blueprint graph, Obj overrides) {
        Map<String, Declaration> byName = new LinkedHashMap<>();
        for (GraphNode node : graph.nodes()) {
            boolean ofEntity = StructureNodes.declaresForEntity(node);
            StructureNodes.declaredVariables(node)
                    .forEach((name, written) -> byName.put(
                            name,
                            new Declaration(
                                    name,
                                    ofEntity,
                                    Formula.ofSetting(Choices.initial(written)),
                                    false,
                                    Choices.of(written))));
        }
        overrides.forEach((name, initial) -> {
            Declaration declared = byName.get(name);
            boolean ofEntity = declared != null && declared.ofEntity();
            List<String> choices = declared != null ? declared.choices() : List.of();
            byName.put(name, new Declaration(name, ofEntity, Formula.ofSetting(initial), true, choices));
        });
        return List.copyOf(byName.values());
    }

    private static Map<String, @Nullable End> terminals(Obj declared, Map<String, Member> members, boolean output) {
        Map<String, @Nullable End> ends = new LinkedHashMap<>();
        declared.forEach((name, pin) -> ends.put(name, end(members, PinRef.of(pin), output)));
        return ends;
    }

    private static @Nullable End end(Map<String, Member> members, PinRef pin, boolean output) {
        Member member = members.get(pin.node());
        return member == null ? null : member.end(pin.pin(), output);
    }
}
