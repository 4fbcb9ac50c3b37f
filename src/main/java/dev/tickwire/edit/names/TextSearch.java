package dev.tickwire.edit.names;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.text.EventTitles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds text anywhere in a document: in names, ids, types, settings, bindings, tags and comments. */
public final class TextSearch {

    /**
     * Something that has all the words sought.
     *
     * @param what the kind of thing, or a node's type
     * @param excerpt the part of it that matches best
     */
    public record Hit(Place place, String what, String excerpt) {}

    private final List<String> words;
    private final List<Hit> hits = new ArrayList<>();

    private TextSearch(String query) {
        words = List.of(folded(query.strip()).split("\\s+"));
    }

    /** The things that have every word of the query somewhere in them, in any letter case, in the file's order. */
    public static List<Hit> find(Document document, String query) {
        if (query.isBlank()) {
            return List.of();
        }
        TextSearch search = new TextSearch(query);
        if (document.content() instanceof Level level) {
            search.level(level);
        }
        document.content().blueprintNames().forEach(name -> search.blueprint(document, name));
        return search.hits;
    }

    private void level(Level level) {
        LevelSettings settings = level.settings();
        List<Entity> entities = level.entities();
        for (int index = 0; index < entities.size(); index++) {
            int at = index;
            String name = Objects.requireNonNullElse(entities.get(at).name(), "");
            offer(parts("Entity", name, entities.get(at), settings, event -> new Place.OfEntity(at, event)));
        }
        settings.templates()
                .forEach((name, json) -> offer(parts(
                        "Template",
                        name,
                        new Entity(json.asObj()),
                        settings,
                        event -> new Place.OfTemplate(name, event))));
        settings.variables()
                .forEach((name, value) -> offer(new Place.OfLevel(), "Level variable", member(name, value)));
    }

    private static List<Hit> parts(
            String what,
            String name,
            Entity entity,
            LevelSettings settings,
            Function<@Nullable String, Place> placeOf) {
        List<Hit> parts = new ArrayList<>();
        Consumer<String> add = text -> parts.add(new Hit(placeOf.apply(null), what, text));
        add.accept((name + " (" + entity.className() + ")").strip());
        entity.events()
                .forEach((event, json) -> parts.add(
                        new Hit(placeOf.apply(event), what, EventTitles.withName(event) + ": " + binding(json))));
        settings.tags().get(name).items().forEach(tag -> add.accept(member("tag", tag)));
        entity.config().forEach((key, value) -> add.accept(member(key, value)));
        add.accept(Objects.requireNonNullElse(entity.shape(), ""));
        return parts;
    }

    private void blueprint(Document document, String name) {
        Blueprint blueprint = document.content().blueprintOrEmpty(name);
        offer(new Place.OfBlueprint(name), "Blueprint", name);
        blueprint.inputs().keys().forEach(input -> offer(new Place.OfItem(name, Item.input(input)), "Input", input));
        for (GraphNode node : blueprint.nodes()) {
            List<Hit> parts = new ArrayList<>();
            BiConsumer<@Nullable String, String> add = (setting, text) ->
                    parts.add(new Hit(new Place.OfNode(name, node.id(), setting), node.type(), text));
            node.settings().forEach((key, value) -> add.accept(key, member(key, value)));
            add.accept(null, node.type());
            add.accept(null, node.id());
            offer(parts);
        }
        blueprint.outputs().keys().forEach(key -> offer(new Place.OfItem(name, Item.output(key)), "Output", key));
        for (Comment comment : document.layout().graph(name).comments()) {
            offer(new Place.OfItem(name, Item.comment(comment.id())), "Comment", comment.text());
        }
    }

    /** A setting on one line, with expressions as they were typed. */
    public static String member(String key, Value value) {
        return key + ": " + readable(value);
    }

    /** A binding on one line: a name, a blueprint with an entity's own values, or a node type with its settings. */
    public static String binding(Value json) {
        GraphNode node = new GraphNode(json.asObj());
        String nested = StructureNodes.nestedBlueprint(node);
        Obj values = nested != null ? StructureNodes.overriddenVariables(node) : node.settings();
        return node.type().isEmpty()
                ? readable(json)
                : (nested != null ? nested : node.type()) + (values.isEmpty() ? "" : " " + readable(values));
    }

    private static String readable(Value value) {
        Value readable = Values.rewrite(
                Values.decode(value), part -> Formula.sourceOf(part) != null ? part.get(Formula.KEY) : part);
        return Values.display(readable).replace('\n', ' ');
    }

    private void offer(Place place, String what, String text) {
        offer(List.of(new Hit(place, what, text)));
    }

    /** If the parts of a thing have all the words between them, the one with the most is a hit. */
    private void offer(List<Hit> parts) {
        if (wordsIn(parts.stream().map(Hit::excerpt).collect(Collectors.joining(" "))) == words.size()) {
            hits.add(Collections.max(parts, Comparator.comparingLong(part -> wordsIn(part.excerpt()))));
        }
    }

    private long wordsIn(String text) {
        return words.stream().filter(folded(text)::contains).count();
    }

    private static String folded(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
