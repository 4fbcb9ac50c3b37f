package dev.tickwire.edit.merge;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.merge.Lineup.Slot;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives their new entity, blueprint or node another name, where our side has by chance given the same to a different thing. */
record NameClashes(Catalog catalog, Consumer<String> notes) {
    private static final String THEIRS = "-theirs";
    private static final Pattern NUMBERED = Pattern.compile("\\d$");

    /** What the editor suggests for a blueprint: this, or the name of an entity, which it has numbered. */
    private static final Pattern SUGGESTED = Pattern.compile("^blueprint$|\\d$");

    /**
     * Their level or layout, with another name for each new blueprint that has the suggested name of one of ours. Git merges the
     * two files apart, so the new name depends on nothing that only one of them knows.
     */
    Value partedBlueprints(MergeRule rule, Sides<@Nullable Value> versions) {
        Sides<Obj> graphs = versions.map(
                json -> json == null ? Obj.EMPTY : json.get("blueprints").asObj());
        Value theirs = Objects.requireNonNull(versions.theirs());
        Map<String, String> names = new LinkedHashMap<>();
        graphs.theirs().forEach((name, graph) -> {
            Value own = graphs.ours().get(name);
            if (!graphs.base().has(name)
                    && !own.isNull()
                    && SUGGESTED.matcher(name).find()
                    && !Values.same(own, graph)
                    && !MergeRule.shareMostNodes(own, graph)) {
                names.put(
                        name,
                        Ids.freeName(name + THEIRS, other -> graphs.present().anyMatch(side -> side.has(other))));
            }
        });
        if (names.isEmpty()) {
            return theirs;
        }
        if (rule == MergeRule.OWN_FORMAT) {
            Map<String, Value> layouts = new TreeMap<>();
            graphs.theirs().forEach((name, graph) -> layouts.put(names.getOrDefault(name, name), graph));
            return theirs.asObj().with("blueprints", Obj.of(layouts));
        }
        return renamed(new Level(theirs.asObj()), Subject.BLUEPRINT, names).json();
    }

    private Content renamed(Content theirs, Subject subject, Map<String, String> names) {
        Uses uses = Uses.of(theirs, catalog);
        Map<Use, String> texts = new HashMap<>();
        names.forEach((name, free) -> {
            uses.of(Name.of(subject, name)).forEach(use -> texts.put(use, free));
            notes.accept("Both sides added the " + Name.of(subject, name).describe() + ". Theirs is now called " + free
                    + ".");
        });
        return Renames.respell(texts, catalog).apply(Document.of(theirs)).content();
    }

    /** Their version, with the names of entities and the ids of nodes changed wherever it uses them. */
    Content parted(Sides<Content> versions) {
        Content theirs = entities(versions);
        for (String name : theirs.blueprintNames()) {
            Blueprint base = versions.base().blueprint(name);
            Blueprint ours = versions.ours().blueprint(name);
            Blueprint graph = theirs.blueprintOrEmpty(name);
            if (base != null && ours != null && !base.equals(ours) && !base.equals(graph)) {
                theirs = theirs.withBlueprint(name, nodes(name, new Sides<>(base, ours, graph)));
            }
        }
        return theirs;
    }

    /** The editor numbers new entities, so two branches soon both have a {@code Trigger1}. A name without a number was meant. */
    private Content entities(Sides<Content> versions) {
        Sides<Level> levels = versions.map(Content::asLevel);
        List<String> clashes = new ArrayList<>();
        for (Slot slot : Lineup.of(
                        MergeRule.ENTITIES,
                        levels.map(level -> Piece.of(level.json().get("entities"))))
                .theirs()) {
            Sides<@Nullable Piece> sides = slot.pieces();
            String name = slot.any().get("name").asText("");
            if (sides.base() == null
                    && sides.ours() != null
                    && sides.theirs() != null
                    && !Values.same(sides.ours().value(), sides.theirs().value())
                    && NUMBERED.matcher(name).find()) {
                clashes.add(name);
            }
        }
        if (clashes.isEmpty()) {
            return versions.theirs();
        }
        FreshNames fresh = new FreshNames(Level.EMPTY
                .withEntities(levels.present()
                        .flatMap(level -> level.entities().stream())
                        .toList())
                .withSettings(new LevelSettings(Obj.EMPTY)
                        .withTemplates(levels.ours()
                                .settings()
                                .templates()
                                .withAll(levels.theirs().settings().templates()))));
        return renamed(versions.theirs(), Subject.ENTITY, Maps.toMap(clashes, fresh::next));
    }

    /** The editor's ids are random. Those written by hand can clash, and nodes of two types are certainly two nodes. */
    private Blueprint nodes(String name, Sides<Blueprint> graphs) {
        Sides<Map<String, GraphNode>> nodes = graphs.map(Blueprint::nodesById);
        Map<Value, Value> ids = new HashMap<>();
        nodes.theirs().forEach((id, node) -> {
            GraphNode own = nodes.ours().get(id);
            if (own != null && !own.type().equals(node.type()) && !nodes.base().containsKey(id)) {
                String free =
                        Ids.freeName(id + THEIRS, other -> nodes.present().anyMatch(side -> side.containsKey(other)));
                ids.put(new Str(id), new Str(free));
                notes.accept("Both sides added a node with the id " + id + " to " + name + ". Their " + node.type()
                        + " now has the id " + free + ".");
            }
        });
        if (ids.isEmpty()) {
            return graphs.theirs();
        }
        Obj json = graphs.theirs().json();
        json = json.with("nodes", Arr.of(json.get("nodes").items(), node -> replaced(node, "id", ids)));
        for (String wires : Sets.intersection(Set.of("links", "inputs", "outputs"), Set.copyOf(json.keys()))) {
            json = json.with(wires, Values.rewrite(json.get(wires), end -> replaced(end, "node", ids)));
        }
        return new Blueprint(json);
    }

    private static Value replaced(Value owner, String key, Map<Value, Value> ids) {
        Value id = ids.get(owner.get(key));
        return id == null ? owner : owner.asObj().with(key, id);
    }
}
