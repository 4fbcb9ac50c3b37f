package dev.tickwire.edit.merge;

import com.google.common.collect.Sets;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.names.Name;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What relies on what in one merge. Deleting something is a conflict if the other side has begun to use it, and the links,
 * tags and parent of something in conflict come and go with it.
 */
final class Reliance {
    /**
     * What became of something that only one side has.
     *
     * @param contested whether that was a conflict
     */
    record Fate(boolean isOurs, boolean contested, boolean kept) {}

    private final Set<Object> needed;
    private final Map<String, Sides<@Nullable Value>> graphs = new HashMap<>();
    private final Map<Object, Fate> fates = new HashMap<>();

    /** @param needed the names that one side has deleted, and the other has begun to use */
    Reliance(Set<Name> needed) {
        this.needed = new HashSet<>(needed);
    }

    /** Notes a blueprint, whose new links are looked at if one of its nodes was deleted. */
    void noteGraph(String blueprint, Sides<@Nullable Value> versions) {
        graphs.put(blueprint, versions);
    }

    private void noteNewLinks(String blueprint, Sides<@Nullable Value> versions) {
        Sides<Set<List<Value>>> wires = versions.map(Reliance::wires);
        for (List<Value> wire : Sets.difference(Sets.union(wires.ours(), wires.theirs()), wires.base())) {
            wire.forEach(end -> needed.add(node(blueprint, end.get("node"))));
        }
    }

    private static Set<List<Value>> wires(@Nullable Value json) {
        Set<List<Value>> wires = new HashSet<>();
        Blueprint graph = json == null ? Blueprint.EMPTY : new Blueprint(json.asObj());
        graph.links()
                .forEach(link ->
                        wires.add(List.of(link.json().get("from"), link.json().get("to"))));
        graph.inputs().forEach((name, pin) -> wires.add(List.of(new Str(name), pin)));
        graph.outputs().forEach((name, pin) -> wires.add(List.of(pin, new Str(name))));
        return wires;
    }

    boolean isNeeded(MergeRule rule, String blueprint, Piece piece) {
        Sides<@Nullable Value> unread = rule == MergeRule.NODES ? graphs.remove(blueprint) : null;
        if (unread != null) {
            noteNewLinks(blueprint, unread);
        }
        return needed.contains(thing(rule, blueprint, piece));
    }

    void noteFate(MergeRule rule, String blueprint, Piece piece, Fate fate) {
        fates.put(thing(rule, blueprint, piece), fate);
    }

    /** Whether one side's piece is kept, if a conflict over what it refers to decides that; else null. */
    @Nullable
    Boolean fateOf(MergeRule rule, String blueprint, Piece piece, boolean isOurs) {
        List<Object> referred = switch (rule) {
            case LINKS ->
                List.of(
                        node(blueprint, piece.get("from").get("node")),
                        node(blueprint, piece.get("to").get("node")));
            case TERMINALS -> List.of(node(blueprint, piece.get("node")));
            case PARENTS -> List.of(entity(piece.key()), entity(piece.value().asText("")));
            case TAGS -> List.of(entity(piece.key()));
            default -> List.of();
        };
        List<Fate> known =
                referred.stream().map(fates::get).filter(Objects::nonNull).toList();
        return known.stream().anyMatch(fate -> fate.contested && fate.isOurs == isOurs)
                ? known.stream().allMatch(Fate::kept)
                : null;
    }

    private static Object thing(MergeRule rule, String blueprint, Piece piece) {
        return switch (rule) {
            case NODES -> node(blueprint, piece.get("id"));
            case ENTITIES -> entity(piece.get("name").asText(""));
            case BLUEPRINTS -> Name.of(Naming.Subject.BLUEPRINT, piece.key());
            case TEMPLATES -> Name.of(Naming.Subject.TEMPLATE, piece.key());
            case VARIABLES -> Name.of(Naming.Subject.VARIABLE, piece.key());
            default -> rule;
        };
    }

    private static Place node(String blueprint, Value id) {
        return new Place.OfNode(blueprint, id.asText(""));
    }

    private static Name entity(String name) {
        return Name.of(Naming.Subject.ENTITY, name);
    }
}
