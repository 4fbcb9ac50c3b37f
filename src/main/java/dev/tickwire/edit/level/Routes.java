package dev.tickwire.edit.level;

import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a level's routes without running it. Waypoints count if they are written in the node, or if its expression is just
 * a key of the owner's config or a variable of its blueprint, which is how entities that share a blueprint have their own.
 */
public final class Routes {
    private static final Pattern ELSEWHERE = Pattern.compile("\\s*(self\\.config|vars)\\.(\\w+)\\s*");

    /** A piece of JSON, and where it is in the level; nowhere if it is in a library. */
    private record Written(Value value, @Nullable JsonPath path) {
        Written at(String key) {
            return new Written(value.get(key), path == null ? null : path.at(key));
        }

        List<Written> items(Predicate<Value> wanted) {
            return IntStream.range(0, value.items().size())
                    .filter(i -> wanted.test(value.items().get(i)))
                    .mapToObj(i -> new Written(value.items().get(i), path == null ? null : path.at(i)))
                    .toList();
        }

        boolean exists() {
            return !value.isNull();
        }
    }

    private static final Written NOTHING = new Written(Null.NULL, null);

    private record Owner(int index, Written json) {}

    private final Level level;
    private final Catalog catalog;
    private final Written root;
    private final List<Route> found = new ArrayList<>();

    /** Of each blueprint, the nodes that follow a path or nest a blueprint with such. */
    private final Map<String, List<Written>> leads = new HashMap<>();

    private final Map<String, Integer> indices = new HashMap<>();

    private Routes(Level level, Catalog catalog) {
        this.level = level;
        this.catalog = catalog;
        root = new Written(level.json(), JsonPath.ROOT);
    }

    public static List<Route> of(Level level, Catalog catalog) {
        Routes routes = new Routes(level, catalog);
        List<Written> entities = routes.root.at("entities").items(entity -> true);
        for (int i = 0; i < entities.size(); i++) {
            routes.visit(new Owner(i, entities.get(i)));
        }
        for (Written node : routes.nodesOf(LevelSettings.BLUEPRINT, node -> true)) {
            Written templates = node.at("settings").at("templates");
            templates.value.asObj().keys().forEach(name -> routes.visit(new Owner(-1, templates.at(name))));
        }
        routes.visit(
                new Owner(-1, NOTHING),
                Objects.requireNonNullElse(level.settings().blueprint(), ""),
                NOTHING);
        return routes.found;
    }

    private void visit(Owner owner) {
        Written events = owner.json.at("events");
        events.value.asObj().forEach((event, json) -> {
            if (json instanceof Str name) {
                visit(owner, name.value(), NOTHING);
            } else {
                visit(owner, events.at(event), "", NOTHING);
            }
        });
    }

    /** @param overrides the {@code variables} of the Subgraph node that nests it, if one does */
    private void visit(Owner owner, String blueprint, Written overrides) {
        leadsOf(blueprint).forEach(node -> visit(owner, node, blueprint, overrides));
    }

    private void visit(Owner owner, Written node, String blueprint, Written overrides) {
        String nested = StructureNodes.nestedBlueprint(new GraphNode(node.value.asObj()));
        Written settings = node.at("settings");
        if (nested != null) {
            visit(owner, nested, settings.at("variables"));
        } else if (typeOf(node).does(Trait.FOLLOWS_PATH)) {
            Written points =
                    sourceOf(settings.at(typeOf(node).settingFor(Trait.FOLLOWS_PATH)), owner, blueprint, overrides);
            if (points.value instanceof Arr || (!points.exists() && points.path != null)) {
                add(owner, typeOf(node), settings.value, points);
            }
        }
    }

    /** A blueprint that nests itself has none through that, since it is known as empty while it is looked into. */
    private List<Written> leadsOf(String blueprint) {
        if (leads.putIfAbsent(blueprint, List.of()) == null) {
            leads.put(blueprint, nodesOf(blueprint, this::isLead));
        }
        return leads.getOrDefault(blueprint, List.of());
    }

    private boolean isLead(GraphNode node) {
        String nested = StructureNodes.nestedBlueprint(node);
        return nested == null
                ? catalog.nodeType(node.type()).does(Trait.FOLLOWS_PATH)
                : !leadsOf(nested).isEmpty();
    }

    private List<Written> nodesOf(String blueprint, Predicate<GraphNode> wanted) {
        Written own = root.at("blueprints").at(blueprint);
        Blueprint borrowed = own.exists() ? null : level.resolver().blueprint(blueprint);
        return (borrowed == null ? own : new Written(borrowed.json(), null))
                .at("nodes")
                .items(node -> wanted.test(new GraphNode(node.asObj())));
    }

    private NodeType typeOf(Written node) {
        return catalog.nodeType(node.value.get("type").asText(""));
    }

    private Written sourceOf(Written setting, Owner owner, String blueprint, Written overrides) {
        Matcher elsewhere = ELSEWHERE.matcher(Objects.requireNonNullElse(Formula.sourceOf(setting.value), ""));
        if (!elsewhere.matches()) {
            return setting;
        }
        String name = elsewhere.group(2);
        if (!elsewhere.group(1).equals("vars")) {
            return owner.json.at("config").at(name);
        }
        Written usual = nodesOf(
                        blueprint,
                        node -> StructureNodes.declaredVariables(node).has(name))
                .stream()
                .map(node -> node.at("settings").at("variables").at(name))
                .findFirst()
                .orElse(NOTHING);
        Written own = overrides.at(name);
        if (own.exists()) {
            return own;
        }
        // An entity that has values of its own gets its own path too, the first time that it is changed.
        return overrides.exists() && usual.exists() ? new Written(usual.value, own.path) : usual;
    }

    private void add(Owner owner, NodeType type, Value settings, Written points) {
        Value target = settings.get(type.settingFor(Trait.MOVES));
        int traveller = target.isNull() ? owner.index : indexOf(target);
        boolean relative =
                settings.get(type.settingFor(Trait.COUNTS_FROM_START)).asBool(false);
        if (traveller < 0 && relative) {
            return;
        }
        Vec start = traveller < 0
                ? Vec.of(owner.json.value.get("position"))
                : level.entities().get(traveller).position();
        List<Vec> places = new ArrayList<>();
        for (Value point : points.value.items()) {
            if (Operands.isVector(point)) {
                places.add(relative ? start.plus(Vec.of(point)) : start.overriddenBy(point));
            } else if (indexOf(point) >= 0) {
                places.add(level.entities().get(indexOf(point)).position());
            } else {
                return;
            }
        }
        boolean closed = settings.get("repeat").asText("").equals("loop");
        found.add(new Route(traveller, points.path, points.value.items(), start, relative, places, closed));
    }

    /** Of the entity that a setting names; -1 if it names none of the level's. */
    private int indexOf(Value entity) {
        if (indices.isEmpty()) {
            List<Entity> entities = level.entities();
            IntStream.range(0, entities.size())
                    .forEach(i -> indices.putIfAbsent(entities.get(i).name(), i));
        }
        String name = Operands.entityNameIn(Values.decode(entity));
        return name == null ? -1 : indices.getOrDefault(name, -1);
    }
}
