package dev.tickwire.edit.names;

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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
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

    /** One part of a thing; a node's setting has a place of its own. */
    private record Part(Place place, String text) {}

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
            Entity entity = entities.get(index);
            entity(
                    "Entity",
                    Objects.requireNonNullElse(entity.name(), ""),
                    entity,
                    settings,
                    event -> new Place.OfEntity(at, event));
        }
        settings.templates()
                .forEach((name, json) -> entity(
                        "Template",
                        name,
                        new Entity(json.asObj()),
                        settings,
                        event -> new Place.OfTemplate(name, event)));
        settings.variables()
                .forEach((name, value) ->
                        offer("Level variable", List.of(new Part(new Place.OfLevel(), member(name, value)))));
    }

    private void entity(
            String what,
            String name,
            Entity entity,
            LevelSettings settings,
            Function<@Nullable String, Place> placeOf) {
        Place whole = placeOf.apply(null);
        List<Part> parts = new ArrayList<>(List.of(new Part(whole, (name + " (" + entity.className() + ")").strip())));
        entity.events()
                .forEach(
                        (event, binding) -> parts.add(new Part(placeOf.apply(event), event + ": " + binding(binding))));
        settings.tags().get(name).items().forEach(tag -> parts.add(new Part(whole, member("tag", tag))));
        entity.config().forEach((key, value) -> parts.add(new Part(whole, member(key, value))));
        parts.add(new Part(whole, Objects.requireNonNullElse(entity.shape(), "")));
        offer(what, parts);
    }

    private void blueprint(Document document, String name) {
        Blueprint blueprint = document.content().blueprintOrEmpty(name);
        offer("Blueprint", List.of(new Part(new Place.OfBlueprint(name), name)));
        blueprint
                .inputs()
                .keys()
                .forEach(input -> offer("Input", List.of(new Part(new Place.OfItem(name, Item.input(input)), input))));
        for (GraphNode node : blueprint.nodes()) {
            List<Part> parts = new ArrayList<>();
            node.settings()
                    .forEach((key, value) ->
                            parts.add(new Part(new Place.OfNode(name, node.id(), key), member(key, value))));
            Place whole = new Place.OfNode(name, node.id());
            parts.add(new Part(whole, node.type()));
            parts.add(new Part(whole, node.id()));
            offer(node.type(), parts);
        }
        blueprint
                .outputs()
                .keys()
                .forEach(output ->
                        offer("Output", List.of(new Part(new Place.OfItem(name, Item.output(output)), output))));
        document.layout()
                .graph(name)
                .comments()
                .forEach(comment -> offer(
                        "Comment",
                        List.of(new Part(new Place.OfItem(name, Item.comment(comment.id())), comment.text()))));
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

    private void offer(String what, List<Part> parts) {
        List<String> texts = parts.stream().map(part -> folded(part.text())).toList();
        if (words.stream().allMatch(word -> texts.stream().anyMatch(text -> text.contains(word)))) {
            int best = IntStream.range(0, parts.size())
                    .boxed()
                    .max(Comparator.comparingLong(
                            at -> words.stream().filter(texts.get(at)::contains).count()))
                    .orElseThrow();
            hits.add(new Hit(parts.get(best).place(), what, parts.get(best).text()));
        }
    }

    private static String folded(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
