package dev.tickwire.edit.level;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Gathers the pins and settings that a level uses on each node type that nothing declares. */
final class NodeTypeDrafts {
    private static final Value ANY = new Str(ValueType.ANY.label());

    private final Catalog catalog;
    private final Map<String, Obj> drafts = new LinkedHashMap<>();

    NodeTypeDrafts(Level level, Catalog catalog) {
        this.catalog = catalog;
        level.blueprintNames().forEach(name -> gather(level.blueprintOrEmpty(name)));
        level.entitiesAndTemplates()
                .forEach(entity -> entity.events().forEach((event, json) -> {
                    GraphNode node = Member.of(json, level).node();
                    if (node != null && isUnknown(node)) {
                        gatherSettings(node);
                        if (!Objects.requireNonNull(drafts.get(node.type())).has("inputs")) {
                            note(node, List.of("inputs", "in"), ANY);
                        }
                    }
                }));
    }

    List<Declarations.Entry> entries() {
        return drafts.entrySet().stream()
                .map(draft -> new Declarations.Entry(Declarations.Kind.NODE_TYPE, draft.getKey(), draft.getValue()))
                .toList();
    }

    private void gather(Blueprint graph) {
        Map<String, GraphNode> unknown = graph.nodesById();
        unknown.values().removeIf(node -> !isUnknown(node));
        unknown.values().forEach(this::gatherSettings);
        BiConsumer<String, PinRef> pin = (side, ref) -> {
            GraphNode node = unknown.get(ref.node());
            if (node != null) {
                note(node, List.of(side, ref.pin()), ANY);
            }
        };
        graph.inputs().forEach((name, ref) -> pin.accept("inputs", PinRef.of(ref)));
        for (Link link : graph.links()) {
            pin.accept("inputs", link.to());
            pin.accept("outputs", link.from());
        }
        graph.outputs().forEach((name, ref) -> pin.accept("outputs", PinRef.of(ref)));
    }

    private boolean isUnknown(GraphNode node) {
        return !node.type().isEmpty() && catalog.nodeType(node.type()).origin() == Origin.ASSUMED;
    }

    /** A setting that holds values of different types is drafted as any. */
    private void gatherSettings(GraphNode node) {
        Obj known = drafts.computeIfAbsent(node.type(), type -> Obj.EMPTY)
                .get("settings")
                .asObj();
        node.settings().forEach((name, value) -> {
            Value type = new Str(ValueType.of(value).label());
            boolean agrees = !value.isNull()
                    && (!known.has(name) || known.get(name).get("type").equals(type));
            note(node, List.of("settings", name, "type"), agrees ? type : ANY);
        });
    }

    private void note(GraphNode node, List<String> path, Value value) {
        drafts.compute(node.type(), (type, draft) -> PropertyEdits.put(draft == null ? Obj.EMPTY : draft, path, value));
    }
}
