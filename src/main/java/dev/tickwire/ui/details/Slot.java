package dev.tickwire.ui.details;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value in a node's settings that gets a row of the form.
 *
 * @param setting how it is edited
 * @param within the setting whose member it is; null for a setting itself
 * @param known whether a definition names it
 */
record Slot(Setting setting, @Nullable String within, boolean known) {
    /**
     * The settings that a node's type defines, then those that only the file has. A Subgraph gets a slot for each
     * variable of its blueprint.
     */
    static List<Slot> of(Graph graph, GraphNode node) {
        Signature signature = graph.signature(node);
        List<Slot> slots = new ArrayList<>();
        for (Setting setting : signature.settings()) {
            Naming naming = setting.naming();
            Value given = node.settings().get(setting.name());
            if (naming != null && naming.use() == Naming.Use.OVERRIDES && (given.isNull() || given instanceof Obj)) {
                Obj defaults = nestedVariables(graph.document().content(), node);
                defaults.forEach((name, fallback) -> slots.add(new Slot(
                        Setting.of(name, ValueType.ANY, "This node's own value for the variable.")
                                .withFallback(fallback)
                                .asFixed(),
                        setting.name(),
                        true)));
                given.asObj().keys().stream()
                        .filter(name -> !defaults.has(name))
                        .forEach(name -> slots.add(unknown(name, setting.name())));
            } else {
                slots.add(new Slot(setting, null, true));
            }
        }
        node.settings().keys().stream()
                .filter(name -> signature.setting(name) == null)
                .forEach(name -> slots.add(unknown(name, null)));
        return slots;
    }

    private static Slot unknown(String name, @Nullable String within) {
        return new Slot(
                Setting.of(name, ValueType.ANY, "Tickwire does not know this one, and keeps it as it is.")
                        .asFixed(),
                within,
                false);
    }

    /** The variables that a Subgraph's blueprint declares, itself or in the blueprints that it nests. */
    private static Obj nestedVariables(Content content, GraphNode subgraph) {
        Map<String, Value> declared = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        Deque<GraphNode> waiting = new ArrayDeque<>(List.of(subgraph));
        while (!waiting.isEmpty()) {
            GraphNode node = waiting.remove();
            StructureNodes.declaredVariables(node).forEach(declared::putIfAbsent);
            String name = StructureNodes.nestedBlueprint(node);
            Blueprint nested = name != null && seen.add(name) ? content.blueprint(name) : null;
            if (nested != null) {
                waiting.addAll(nested.nodes());
            }
        }
        return Obj.of(declared);
    }

    /** The node's setting that holds it. */
    String key() {
        return within == null ? setting.name() : within;
    }

    String section() {
        return !known ? "Not defined" : within == null ? "Settings" : "Variables";
    }

    Value valueIn(GraphNode node) {
        return holder(node).get(setting.name());
    }

    boolean isSetIn(GraphNode node) {
        return holder(node).has(setting.name());
    }

    /** The node with this slot set, or unset for JSON null. */
    GraphNode setIn(GraphNode node, Value value) {
        Obj changed = value.isNull()
                ? holder(node).without(setting.name())
                : holder(node).with(setting.name(), value);
        return node.withSettings(
                within == null
                        ? changed
                        : changed.isEmpty()
                                ? node.settings().without(within)
                                : node.settings().with(within, changed));
    }

    Edit set(Graph graph, Collection<Item> nodes, Value value) {
        if (nodes.size() == 1) {
            GraphNode node = graph.requireNode(nodes.iterator().next().id());
            Obj settings = setIn(node, value).settings();
            return SettingEdits.set(graph, node.id(), key(), settings.has(key()) ? settings.get(key()) : null);
        }
        Set<Item> chosen = Set.copyOf(nodes);
        return SettingEdits.replaceAll(
                graph,
                graph.blueprint().nodes().stream()
                        .map(node -> chosen.contains(Item.node(node.id())) ? setIn(node, value) : node)
                        .toList());
    }

    private Obj holder(GraphNode node) {
        return within == null ? node.settings() : node.settings().get(within).asObj();
    }
}
