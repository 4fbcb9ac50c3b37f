package dev.tickwire.edit.merge;

import com.google.common.collect.Sets;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Matching;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a value means to a merge, by where it stands in one of our files: what its pieces are, and how they are told apart. */
public enum MergeRule {
    /** One value, of which no part makes sense without the rest. */
    WHOLE,
    /** Anything else. An object merges by its members, and a list is one value. */
    DATA,
    /** An object of data that is left out when it is empty. */
    TABLE,
    /** A list of texts, such as tags or file names. */
    NAMES,
    LEVEL,
    ENTITIES,
    ENTITY,
    BINDINGS,
    BLUEPRINTS,
    GRAPH,
    NODES,
    /** A node, or an inline binding. */
    NODE,
    LINKS,
    TERMINALS,
    SETTINGS,
    VARIABLES,
    PARENTS,
    TAGS,
    TEMPLATES,
    /** A layout, scenario, types file, project or record of exports. Their keys differ, so one rule serves them all. */
    OWN_FORMAT,
    LAYOUTS,
    LAYOUT,
    POSITIONS,
    COMMENTS,
    BENDS,
    STEPS,
    EXPECTATIONS,
    GAME_EVENTS,
    RECEIPTS;

    private static final Set<String> OWN_KEYS = Set.of(
            "$schema",
            "version",
            "blueprints",
            "level",
            "ticks",
            "seed",
            "physics",
            "steps",
            "expect",
            "nodes",
            "classes",
            "events",
            "levels",
            "libraries",
            "variables",
            "saved",
            "id",
            "exports");

    /** The rule for a whole file, told from what it holds; null if it is not one of ours. */
    public static @Nullable MergeRule ofFile(Value json) {
        boolean isBareLibrary = json.asObj().keys().equals(List.of("blueprints"));
        if (holdsObjectsWith(json.get("entities"), "class") || isBareLibrary) {
            return LEVEL;
        }
        if (holdsObjectsWith(json.get("nodes"), "id")) {
            return GRAPH;
        }
        boolean own = json instanceof Obj file
                && (OWN_KEYS.containsAll(file.keys())
                        || (file.get("version") instanceof Num
                                && file.keys().stream()
                                                .filter(OWN_KEYS::contains)
                                                .count()
                                        > 2));
        return own ? OWN_FORMAT : null;
    }

    public static MergeRule of(Content content) {
        return content instanceof Blueprint ? GRAPH : LEVEL;
    }

    /** What a file under this rule holds; null unless it is a level, library or blueprint. */
    public @Nullable Content contentOf(Value json) {
        return this == LEVEL ? new Level(json.asObj()) : this == GRAPH ? new Blueprint(json.asObj()) : null;
    }

    private static boolean holdsObjectsWith(Value list, String key) {
        return list instanceof Arr
                && (list.items().isEmpty()
                        || list.items().stream().anyMatch(item -> item.asObj().has(key)));
    }

    /** The rule for the member of that key, or for any item of a list. */
    MergeRule inside(String key) {
        return switch (this) {
            case LEVEL -> key.equals("entities") ? ENTITIES : key.equals("blueprints") ? BLUEPRINTS : DATA;
            case ENTITIES, TEMPLATES -> ENTITY;
            case ENTITY -> key.equals("events") ? BINDINGS : key.equals("config") ? TABLE : DATA;
            case BINDINGS, NODES -> NODE;
            case BLUEPRINTS -> GRAPH;
            case GRAPH ->
                switch (key) {
                    case "nodes" -> NODES;
                    case "links" -> LINKS;
                    case "inputs", "outputs" -> TERMINALS;
                    default -> DATA;
                };
            case NODE -> key.equals("settings") ? SETTINGS : DATA;
            case SETTINGS ->
                switch (key) {
                    case "variables" -> VARIABLES;
                    case "parents" -> PARENTS;
                    case "tags" -> TAGS;
                    case "templates" -> TEMPLATES;
                    default -> DATA;
                };
            case TAGS, GAME_EVENTS -> NAMES;
            case OWN_FORMAT ->
                switch (key) {
                    case "blueprints" -> LAYOUTS;
                    case "steps" -> STEPS;
                    case "expect" -> EXPECTATIONS;
                    case "events" -> GAME_EVENTS;
                    case "levels", "libraries", "saved" -> NAMES;
                    case "exports" -> RECEIPTS;
                    default -> TABLE;
                };
            case LAYOUTS -> LAYOUT;
            case LAYOUT ->
                switch (key) {
                    case "positions" -> POSITIONS;
                    case "comments" -> COMMENTS;
                    case "bends" -> BENDS;
                    default -> DATA;
                };
            case LINKS, TERMINALS, BENDS, STEPS, RECEIPTS -> WHOLE;
            default -> DATA;
        };
    }

    /** Whether the value has the form in which this rule takes it apart. */
    boolean splits(Value value) {
        return switch (this) {
            case WHOLE -> false;
            case NAMES, ENTITIES, NODES, LINKS, POSITIONS, COMMENTS, BENDS, STEPS, EXPECTATIONS, RECEIPTS ->
                value instanceof Arr;
            case DATA, TABLE -> value instanceof Obj object && !isIndivisible(object);
            default -> value instanceof Obj;
        };
    }

    /** An expression, an entity and their like have a key with a dollar, and a quaternion has a w. */
    private static boolean isIndivisible(Obj object) {
        return object.has(Formula.KEY) || object.has(EntityRef.KEY) || (object.has("w") && object.has("z"));
    }

    /** Whether nothing elsewhere in the file relies on a piece of the value, so that one side's change of it can be taken unseen. */
    boolean standsAlone(Value value) {
        return this == NODE
                ? value.get("settings").asObj().keys().stream().allMatch(key -> SETTINGS.inside(key) == DATA)
                : this == DATA || this == ENTITY;
    }

    /** Whether it only holds other things, so that its absence says no more than that there are none. */
    boolean isHolder() {
        return switch (this) {
            case WHOLE, DATA, LEVEL, ENTITY, GRAPH, NODE, OWN_FORMAT -> false;
            default -> true;
        };
    }

    /** What tells a piece from the others of its version. Two that both sides add are one thing if this is equal. */
    Object identity(Piece piece) {
        return switch (this) {
            case ENTITIES -> piece.get("name") instanceof Str name ? name : piece.without();
            case NODES, COMMENTS -> piece.get("id");
            case LINKS -> GraphLink.of(new Link(piece.value().asObj()));
            case POSITIONS -> piece.without("x", "y");
            case BENDS -> piece.without("points");
            case STEPS -> piece.without();
            case EXPECTATIONS ->
                piece.value().asObj().has("variable") || piece.value().asObj().has("text")
                        ? piece.without("value")
                        : piece.without();
            case RECEIPTS -> piece.without("digest");
            case NAMES -> piece.value();
            default -> piece.key();
        };
    }

    /** Pairs the pieces of two versions: by identity, and then those that were renamed or edited beyond it. */
    Matching<Piece> pair(List<Piece> before, List<Piece> after) {
        Matching<Piece> matching = new Matching<>(before, after).by(this::identity);
        return switch (this) {
            case ENTITIES ->
                matching.byUnique(entity -> entity.without("name"))
                        .byUnique(entity -> entity.get("position").isNull()
                                ? null
                                : List.of(entity.get("class"), entity.get("shape"), entity.get("position")))
                        .inPlace((old, now) -> old.get("name").isNull()
                                && now.get("name").isNull()
                                && old.get("class").equals(now.get("class")));
            case TEMPLATES, TERMINALS -> matching.byUnique(Piece::value);
            case BLUEPRINTS, LAYOUTS ->
                matching.byUnique(Piece::value).byLikeness((old, now) -> shareMostNodes(old.value(), now.value()));
            case STEPS, EXPECTATIONS ->
                matching.byUnique(entry -> entry.without("tick"))
                        .inPlace((old, now) ->
                                old.without().keySet().equals(now.without().keySet()) || differInOneMember(old, now))
                        .byUnique(entry -> entry.without("value", "position", "within", "times", "data"));
            default -> matching;
        };
    }

    private static boolean differInOneMember(Piece one, Piece other) {
        Set<Map.Entry<String, Value>> added =
                Sets.difference(other.without().entrySet(), one.without().entrySet());
        Set<Map.Entry<String, Value>> removed =
                Sets.difference(one.without().entrySet(), other.without().entrySet());
        return added.size() + removed.size() == 1;
    }

    /** Whether two blueprints, or two of their layouts, have more than half of the smaller one's nodes in common. */
    static boolean shareMostNodes(Value one, Value other) {
        Set<Object> own = nodesIn(one);
        Set<Object> others = nodesIn(other);
        return 2 * Sets.intersection(own, others).size() > Math.min(own.size(), others.size());
    }

    private static Set<Object> nodesIn(Value graph) {
        Set<Object> nodes = new HashSet<>();
        graph.get("nodes").items().forEach(node -> nodes.add(List.of(node.get("id"), node.get("type"))));
        graph.get("positions").items().forEach(position -> nodes.add(position.get("node")));
        nodes.remove(Null.NULL);
        return nodes;
    }

    /**
     * What a new piece shares with one that it may stand in for; null if none does. Where both sides replace one piece,
     * each by its own, they have given it two values, and keeping both would fire an output twice or double an entity.
     */
    @Nullable
    Object role(Piece piece) {
        return switch (this) {
            case LINKS -> piece.get("from");
            case ENTITIES -> piece.get("name").isNull() ? piece.get("class") : null;
            case STEPS, EXPECTATIONS -> piece.without().keySet();
            case VARIABLES, TAGS, PARENTS -> piece.value();
            default -> null;
        };
    }

    /** The group within which the order of pieces is part of the program; null if it is not. */
    @Nullable
    Object turnAmong(Piece piece) {
        return switch (this) {
            case LINKS -> PinRef.of(piece.get("from"));
            case STEPS -> piece.get("tick");
            case PARENTS -> piece.value();
            case ENTITIES, NODES, BINDINGS, VARIABLES, NAMES -> this;
            default -> null;
        };
    }

    /** The order in which Tickwire writes the pieces; null if it keeps the one that they have. */
    @Nullable
    Comparator<Piece> sorting() {
        return switch (this) {
            case STEPS -> Comparator.comparingDouble(step -> step.get("tick").asNumber(0));
            case LAYOUTS -> Comparator.comparing(Piece::key);
            case POSITIONS ->
                Comparator.comparing(position -> LayoutFormat.itemOf(position.value()), LayoutFormat.ITEM_ORDER);
            default -> null;
        };
    }
}
