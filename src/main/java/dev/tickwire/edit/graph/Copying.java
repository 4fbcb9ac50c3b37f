package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Point;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Resolver;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Copies and pastes as JSON text. The text is the engine's blueprint, with two more keys: {@code layout}, as in a layout
 * file, and {@code blueprints}, which has those that its Subgraph nodes nest. A plain blueprint can be pasted too.
 */
public final class Copying {
    private static final String LAYOUT = "layout";
    private static final String NESTED = "blueprints";

    /** In {@code layout}, the name of the copied part itself. */
    private static final String COPIED = "$copied";

    private static final double DUPLICATE_OFFSET = 2 * NodeMetrics.GRID;

    private Copying() {}

    /** The items and what their comments carry, with the links among them. */
    public static String copy(Graph graph, Collection<Item> items) {
        Fragment part = Fragment.of(graph, LayoutEdits.carried(graph, items));
        Document document = graph.document();
        Layout layout = Layout.EMPTY.with(COPIED, part.layout());
        Map<String, Value> nested = new LinkedHashMap<>();
        for (String name : Nesting.reachedFrom(part.blueprint().nodes(), document.content())) {
            Blueprint blueprint = document.content().resolver().blueprint(name);
            if (blueprint != null) {
                nested.put(name, blueprint.json());
                layout = layout.with(name, document.layout().graph(name));
            }
        }
        return Json.pretty(
                part.blueprint().json().withOptional(NESTED, Obj.of(nested)).with(LAYOUT, LayoutFormat.toJson(layout)));
    }

    /**
     * Pastes with fresh ids, and with the top left corner at {@code corner}. Terminals get free names, links that the
     * {@link WiringRule} refuses are left out, and nested blueprints that the level and its libraries lack are added to it.
     *
     * @param foreign whether it was copied from another document. A nested blueprint that differs from the level's of that
     *     name is then not an earlier version of it, and comes in under a free name.
     * @throws EditRefused if the text is no graph
     */
    public static Addition paste(Graph graph, String text, Point corner, boolean foreign) {
        Obj json;
        Layout layout;
        try {
            json = Json.parse(text).asObj();
            layout = json.has(LAYOUT) ? LayoutFormat.read(json.get(LAYOUT)) : Layout.EMPTY;
        } catch (JsonException | FormatException notOurs) {
            throw nothingToPaste();
        }
        Blueprint blueprint = new Blueprint(json);
        if (!(json.get("nodes") instanceof Arr)
                || blueprint.nodes().stream()
                        .anyMatch(node -> node.id().isEmpty() || node.type().isEmpty())) {
            throw nothingToPaste();
        }
        Level brought = Level.EMPTY.withBlueprints(json.get(NESTED).asObj());
        Map<String, String> names =
                foreign ? freeNames(brought, graph.document().content()) : Map.of();
        Map<String, Value> nested = new LinkedHashMap<>();
        for (String name : brought.blueprintNames()) {
            String now = names.getOrDefault(name, name);
            nested.put(now, nesting(brought.blueprintOrEmpty(name), names).json());
            layout = layout.with(now, layout.graph(name));
        }
        Fragment part = new Fragment(nesting(blueprint, names), layout.graph(COPIED));
        Graph source = part.asGraph(graph.catalog());
        Box bounds = source.bounds(source.itemsWithComments());
        Addition pasted = insert(graph, part, NodeMetrics.snapped(corner.minus(bounds.corner())));
        return new Addition(
                addingNested(part.blueprint(), Obj.of(nested), layout).then(pasted), pasted.items());
    }

    /** Pastes a copy of the items a little below and to the right of them. */
    public static Addition duplicate(Graph graph, Collection<Item> items) {
        return insert(
                graph,
                Fragment.of(graph, LayoutEdits.carried(graph, items)),
                new Point(DUPLICATE_OFFSET, DUPLICATE_OFFSET));
    }

    private static EditRefused nothingToPaste() {
        return new EditRefused("The clipboard holds no nodes.");
    }

    /** For each brought blueprint whose namesake in the content is another, or nests another. */
    private static Map<String, String> freeNames(Level brought, Content content) {
        Resolver known = content.resolver();
        Predicate<String> differs = name -> {
            Blueprint there = known.blueprint(name);
            return there != null
                    && brought.blueprint(name) != null
                    && !Values.same(there.json(), brought.blueprintOrEmpty(name).json());
        };
        Set<String> taken = new HashSet<>(known.blueprintNames());
        taken.addAll(brought.blueprintNames());
        Map<String, String> names = new HashMap<>();
        for (String name : brought.blueprintNames()) {
            Set<String> inside =
                    Nesting.reachedFrom(brought.blueprintOrEmpty(name).nodes(), brought);
            if (known.blueprint(name) != null
                    && (differs.test(name) || inside.stream().anyMatch(differs))) {
                names.put(name, Ids.freeName(name, free -> !taken.add(free)));
            }
        }
        return names;
    }

    private static Blueprint nesting(Blueprint blueprint, Map<String, String> names) {
        List<GraphNode> nodes = blueprint.nodes().stream()
                .map(node -> {
                    String name = names.get(Objects.requireNonNullElse(StructureNodes.nestedBlueprint(node), ""));
                    return name == null ? node : node.withSetting("blueprint", new Str(name));
                })
                .toList();
        return nodes.equals(blueprint.nodes()) ? blueprint : blueprint.withNodes(nodes);
    }

    private static Edit addingNested(Blueprint pasted, Obj blueprints, Layout layout) {
        return document -> {
            if (!(document.content() instanceof Level level)) {
                return document;
            }
            Level merged = level.withBlueprints(level.blueprints()
                    .withDefaults(blueprints.without(level.resolver().blueprintNames())));
            Map<String, Value> needed = level.blueprints().toMap();
            Layout looks = document.layout();
            for (String name : Nesting.reachedFrom(pasted.nodes(), merged)) {
                if (!needed.containsKey(name)
                        && level.resolver().blueprint(name) == null
                        && !name.equals(LevelSettings.BLUEPRINT)
                        && blueprints.get(name) instanceof Obj nested) {
                    needed.put(name, nested);
                    looks = looks.with(name, layout.graph(name));
                }
            }
            return document.withContent(level.withBlueprints(Obj.of(needed))).withLayout(looks);
        };
    }

    private static Addition insert(Graph graph, Fragment part, Point offset) {
        Map<Item, Item> names = freshNames(graph, part);
        Set<Item> added = new LinkedHashSet<>(names.values());
        Fragment placed = part.mapped(names::get, offset);
        Edit adding = graph.edit(draft -> {
            Nesting.requireNoLoop(draft.before(), placed.blueprint().nodes());
            placed.addTo(draft);
        });
        Edit obeying = graph.edit(draft -> {
            Set<GraphLink> seen = new HashSet<>();
            draft.removeLinks(link -> added.contains(link.source())
                    && (!seen.add(link) || WiringRule.misfit(draft.before(), link) != null));
        });
        return new Addition(adding.then(obeying), added);
    }

    private static Map<Item, Item> freshNames(Graph graph, Fragment part) {
        Graph source = part.asGraph(graph.catalog());
        Ids ids = new Ids(graph);
        Map<Item, Item> names = new LinkedHashMap<>();
        Set<Item> given = new HashSet<>();
        for (Item item : source.itemsWithComments()) {
            Predicate<String> taken =
                    name -> graph.has(new Item(item.kind(), name)) || !given.add(new Item(item.kind(), name));
            names.put(
                    item,
                    Terminals.isTerminal(item)
                            ? new Item(item.kind(), Ids.freeName(item.id(), taken))
                            : ids.like(item, source));
        }
        return names;
    }
}
