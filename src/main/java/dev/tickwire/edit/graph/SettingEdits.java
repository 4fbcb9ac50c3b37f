package dev.tickwire.edit.graph;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Arr;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes a node's settings, and keeps its links on the pins that depend on them. */
public final class SettingEdits {
    private static final String COUNT = "count";

    private SettingEdits() {}

    /**
     * Sets a setting, or unsets it for a Java null. A pin that thereby goes loses its links and its own setting; one that
     * is renamed where it stands, as by editing a case of a Switch, keeps both.
     */
    public static Edit set(Graph graph, String id, String name, @Nullable Value value) {
        return graph.edit(draft -> {
            Graph before = draft.before();
            GraphNode old = before.requireNode(id);
            Obj settings = value == null
                    ? old.settings().without(name)
                    : old.settings().with(name, value);
            if (settings.equals(old.settings())) {
                return;
            }
            GraphNode changed = old.withSettings(settings);
            String nested = StructureNodes.nestedBlueprint(changed);
            if (nested != null && !nested.equals(StructureNodes.nestedBlueprint(old))) {
                Nesting.requireNoLoop(before, List.of(changed));
            }
            // A Subgraph's links wait for their pins: its blueprint may be mistyped, or not written yet.
            change(draft, old, changed, nested != null ? (side, pin) -> pin : between(before, old, changed));
        });
    }

    /** Puts in new versions of all the nodes, in their order. Links follow the pins that are renamed by that. */
    public static Edit replaceAll(Graph graph, List<GraphNode> nodes) {
        IdentityHashMap<Obj, GraphNode> versions = new IdentityHashMap<>();
        Map<Item, PinChanges> pins = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            GraphNode old = graph.blueprint().nodes().get(i);
            if (!old.equals(nodes.get(i))) {
                versions.put(old.json(), nodes.get(i));
                if (StructureNodes.nestedBlueprint(old) == null && pinsDiffer(graph, old, nodes.get(i))) {
                    pins.put(Item.node(old.id()), between(graph, old, nodes.get(i)));
                }
            }
        }
        return graph.edit(draft -> {
            draft.replaceNodes(node -> List.of(versions.getOrDefault(node.json(), node)));
            PinChanges.apply(draft, pins);
        });
    }

    /** Whether the node's pins on this side are 0, 1, 2 and so on, so that {@link #addPin} works. */
    public static boolean hasNumberedPins(Graph graph, GraphNode node, Side side) {
        return !numberedPins(graph, node, side).isEmpty();
    }

    private static List<String> numberedPins(Graph graph, GraphNode node, Side side) {
        Signature signature = graph.signature(node);
        return side.pinNames(signature).stream()
                .filter(pin -> signature.setting(COUNT) != null && pin.matches("[0-9]+"))
                .toList();
    }

    /** Gives a node with numbered pins one more. */
    public static Edit addPin(Graph graph, String id) {
        return document -> {
            Graph now = graph.in(document);
            return set(now, id, COUNT, Value.of(count(now, now.requireNode(id)) + 1))
                    .apply(document);
        };
    }

    /** Whether {@link #removePin} can remove this pin. */
    public static boolean isRemovable(Graph graph, Port port, Side side) {
        GraphNode node = graph.node(port.item());
        return node != null
                && (numberedPins(graph, node, side).contains(port.pin())
                        ? count(graph, node) > 1
                        : withoutEntry(graph, node, port, side) != null);
    }

    /** Removes a numbered pin, a case or a field. The other pins keep their links and values, renumbered if need be. */
    public static Edit removePin(Graph graph, Port port, Side side) {
        return graph.edit(draft -> {
            Graph before = draft.before();
            GraphNode old = before.requireNode(port.item().id());
            if (!isRemovable(before, port, side)) {
                throw new EditRefused(old.type() + " needs its pin \"" + port.pin() + "\".");
            }
            GraphNode shortened = withoutEntry(before, old, port, side);
            if (shortened != null) {
                change(draft, old, shortened, between(before, old, shortened));
                return;
            }
            int gone = Integer.parseInt(port.pin());
            int count = count(before, old);
            Map<String, String> lowered = new HashMap<>();
            for (int number = gone + 1; number < count; number++) {
                lowered.put(Integer.toString(number), Integer.toString(number - 1));
            }
            change(
                    draft,
                    old,
                    old.withSetting(COUNT, Value.of(count - 1)),
                    (pinSide, pin) ->
                            pinSide != side ? pin : pin.equals(port.pin()) ? null : lowered.getOrDefault(pin, pin));
        });
    }

    private static int count(Graph graph, GraphNode node) {
        int count = Math.max(
                numberedPins(graph, node, Side.IN).size(),
                numberedPins(graph, node, Side.OUT).size());
        if (count == 0) {
            throw new EditRefused(node.type() + " has a fixed set of pins.");
        }
        return count;
    }

    /** The node without the entry of a list setting that makes this pin; null if no such entry makes it. */
    private static @Nullable GraphNode withoutEntry(Graph graph, GraphNode node, Port port, Side side) {
        Signature signature = graph.signature(node);
        for (Setting setting : signature.settings()) {
            if (setting.fixed()
                    && setting.type() == ValueType.LIST
                    && side.pinNames(signature).contains(port.pin())) {
                List<Value> kept = node.settings().get(setting.name()).items().stream()
                        .filter(entry -> !Values.display(Values.decode(entry)).equals(port.pin()))
                        .toList();
                GraphNode shortened = node.withSetting(setting.name(), new Arr(kept));
                if (!side.pinNames(graph.signature(shortened)).contains(port.pin())) {
                    return shortened;
                }
            }
        }
        return null;
    }

    /** Replaces the node, and lets the links and the settings of its pins follow those pins. */
    private static void change(Draft draft, GraphNode old, GraphNode changed, PinChanges pins) {
        Signature signature = draft.before().signature(old);
        Map<String, Value> settings = new LinkedHashMap<>();
        changed.settings().forEach((key, value) -> {
            Input pin = signature.input(key);
            String name = pin != null && pin.role() == Input.Role.PARAMETER ? pins.nameOf(Side.IN, key) : key;
            if (name != null) {
                settings.put(name, value);
            }
        });
        GraphNode result = changed.withSettings(Obj.of(settings));
        draft.replaceNode(old, result);
        MakingRoom.makeRoom(draft, result);
        if (pinsDiffer(draft.before(), old, changed)) {
            PinChanges.apply(draft, Map.of(Item.node(old.id()), pins));
        }
    }

    private static boolean pinsDiffer(Graph graph, GraphNode old, GraphNode changed) {
        Signature signature = graph.signature(old);
        return !signature.equals(graph.signature(changed))
                || !ChoicePins.of(old, signature).equals(ChoicePins.of(changed, signature));
    }

    private static PinChanges between(Graph graph, GraphNode was, GraphNode is) {
        Signature before = graph.signature(was);
        Signature after = graph.signature(is);
        ChoicePins oldChoices = ChoicePins.of(was, before);
        ChoicePins newChoices = ChoicePins.of(is, after);
        if (oldChoices.exist() && newChoices.exist()) {
            return oldChoices.becoming(newChoices);
        }
        Map<Side, Map<String, @Nullable String>> changes = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            List<String> old = side.pinNames(before);
            List<String> now = side.pinNames(after);
            Set<String> wasThere = Set.copyOf(old);
            Set<String> isThere = Set.copyOf(now);
            Map<String, @Nullable String> lost = new HashMap<>();
            for (int row = 0; row < old.size(); row++) {
                if (!isThere.contains(old.get(row))) {
                    lost.put(
                            old.get(row),
                            old.size() == now.size() && !wasThere.contains(now.get(row)) ? now.get(row) : null);
                }
            }
            changes.put(side, lost);
        }
        return (side, pin) -> changes.getOrDefault(side, Map.of()).getOrDefault(pin, pin);
    }
}
