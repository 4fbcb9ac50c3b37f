package dev.tickwire.sim.expect;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodePlan;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** Which nodes of each level have run, over any number of scenarios. A node counts as run if it ran in any instance. */
public final class Coverage {

    /** A node of a named blueprint. */
    public record Missed(String blueprint, GraphNode node) {

        public String describe() {
            return node.type() + " \"" + node.id() + "\" in " + blueprint;
        }
    }

    private final Set<NodePlan> seen = new HashSet<>();

    /** By identity, since a level's hash takes long. */
    private final IdentityHashMap<Content, Set<List<String>>> ran = new IdentityHashMap<>();

    /** A value on a parameter pin does not run a node. */
    void see(Trace step) {
        if (step instanceof Trace.NodeRun run && run.role() != Input.Role.PARAMETER) {
            ran(run.node());
        }
    }

    public void ran(LiveNode node) {
        String blueprint = node.scopePlan().blueprint();
        if (seen.add(node.plan()) && blueprint != null) {
            ran.computeIfAbsent(node.run().program().content(), unused -> new HashSet<>())
                    .add(List.of(blueprint, node.plan().source().id()));
        }
    }

    /** In the file's order. Variables and Subgraph nodes, which never fire, are left out. */
    public List<Missed> neverRan(Content content) {
        Set<Content> alike = Collections.newSetFromMap(new IdentityHashMap<>());
        ran.keySet().stream()
                .filter(level -> level.json().equals(content.json()))
                .forEach(alike::add);
        return neverRan(content, content.blueprintNames(), (level, blueprint) -> alike.contains(level));
    }

    /** The same for these blueprints of a library, over all the levels that take them from there. */
    public List<Missed> neverRanIn(Level library, Collection<String> blueprints) {
        return neverRan(
                library,
                library.blueprintNames().stream().filter(blueprints::contains).toList(),
                (level, blueprint) -> level.blueprint(blueprint) == null);
    }

    private List<Missed> neverRan(Content content, List<String> blueprints, BiPredicate<Content, String> counts) {
        List<Missed> missed = new ArrayList<>();
        for (String name : blueprints) {
            List<Set<List<String>>> here = ran.keySet().stream()
                    .filter(level -> counts.test(level, name))
                    .map(ran::get)
                    .toList();
            Blueprint blueprint = content.blueprintOrEmpty(name);
            for (GraphNode node : blueprint.nodes()) {
                boolean fires = !node.type().equals(StructureNodes.VARIABLES)
                        && !node.type().equals(StructureNodes.SUBGRAPH);
                if (fires && here.stream().noneMatch(nodes -> nodes.contains(List.of(name, node.id())))) {
                    missed.add(new Missed(name, node));
                }
            }
        }
        return missed;
    }
}
