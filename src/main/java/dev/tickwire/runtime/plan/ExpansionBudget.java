package dev.tickwire.runtime.plan;

import dev.tickwire.model.Binding;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts what a level's bindings would expand to before anything is built, and refuses one that is too large. */
public final class ExpansionBudget {

    /** Nodes and links together, over all behaviours. */
    public static final int MOST_PARTS = 2_000_000;

    public static final int DEEPEST_SUBGRAPH = 64;

    /** How many nodes and links a blueprint has, and what its Subgraph nodes name. */
    private record Size(int parts, List<String> subgraphs) {}

    private final Level level;
    private final Map<String, Size> sizes = new HashMap<>();
    private final List<String> enclosing = new ArrayList<>();
    private int spent;

    private ExpansionBudget(Level level) {
        this.level = level;
    }

    /** @throws LoadRefused if the level's own blueprint, entities and templates together are past a limit */
    public static void require(Level level) {

        ExpansionBudget budget = new ExpansionBudget(level);
        LevelSettings settings = level.settings();
        if (settings.blueprint() != null) {
            budget.spend(settings.blueprint());
        }
        level.entities().forEach(budget::spend);
        level.resolver().templates().values().forEach(budget::spend);
    }

    private void spend(Entity entity) {
        entity.events().forEach((event, json) -> {
            Binding binding = Binding.of(json, level);
            if (binding instanceof Binding.Graph graph) {
                spend(graph.blueprint());
            } else if (binding instanceof Binding.Inline inline) {
                sizeOf(List.of(inline.node()), 0).subgraphs().forEach(this::spend);
            }
        });
    }

    /** Counts one more instance of a blueprint. */
    private void spend(String name) {
        Blueprint graph = level.resolver().blueprint(name);
        if (graph == null || enclosing.contains(name)) {
            return;
        }
        if (enclosing.size() > DEEPEST_SUBGRAPH) {
            throw new LoadRefused(
                    "subgraphs nest more than " + DEEPEST_SUBGRAPH + " deep, at blueprint \"" + name + "\"");
        }
        Size size = sizes.computeIfAbsent(
                name, unused -> sizeOf(graph.nodes(), graph.links().size()));
        spent += size.parts();
        if (spent > MOST_PARTS) {
            throw new LoadRefused("the level's behaviours and subgraphs expand to more than " + MOST_PARTS
                    + " nodes and links, at blueprint \"" + name + "\"");
        }
        enclosing.add(name);
        size.subgraphs().forEach(this::spend);
        enclosing.remove(enclosing.size() - 1);
    }

    private static Size sizeOf(List<GraphNode> nodes, int links) {
        List<String> subgraphs = new ArrayList<>();
        for (GraphNode node : nodes) {
            String nested = StructureNodes.nestedBlueprint(node);
            if (nested != null) {
                subgraphs.add(nested);
            }
        }
        return new Size(nodes.size() + links, subgraphs);
    }
}
