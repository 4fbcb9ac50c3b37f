package dev.tickwire.edit;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Link;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Somewhere in a document that can be shown to the user: where a problem, a use or a search hit is. */
public sealed interface Place {

    /** The place in the user's words, such as {@code door › n1 › seconds}. */
    String describe(Content content);

    /** A place that the canvas shows. */
    sealed interface InGraph extends Place {
        String blueprint();
    }

    /** A blueprint as a whole. */
    record OfBlueprint(@Override String blueprint) implements InGraph {
        @Override
        public String describe(Content content) {
            return blueprint;
        }
    }

    /** A node, or one of its settings. */
    record OfNode(
            @Override String blueprint,
            String node,
            @Nullable String setting) implements InGraph {
        public OfNode(String blueprint, String node) {
            this(blueprint, node, null);
        }

        @Override
        public String describe(Content content) {
            return path(path(blueprint, node), setting);
        }
    }

    /** A link, by its index in the blueprint's {@code links}. */
    record OfLink(@Override String blueprint, int index) implements InGraph {
        @Override
        public String describe(Content content) {
            Blueprint graph = content.blueprint(blueprint);
            if (graph == null || index >= graph.links().size()) {
                return path(blueprint, "links[" + index + "]");
            }
            Link link = graph.links().get(index);
            return path(blueprint, link.from() + " → " + link.to());
        }
    }

    /** A terminal or a comment. */
    record OfItem(@Override String blueprint, Item item) implements InGraph {
        @Override
        public String describe(Content content) {
            return path(blueprint, item.kind().name().toLowerCase(Locale.ROOT) + " " + item.id());
        }
    }

    /** An entity by its index in {@code entities}, or the binding of one of its events. */
    record OfEntity(int index, @Nullable String event) implements Place {
        public OfEntity(int index) {
            this(index, null);
        }

        @Override
        public String describe(Content content) {
            List<Entity> entities = content.asLevel().entities();
            String name = index < entities.size() ? entities.get(index).name() : null;
            return path(name != null ? name : "entities[" + index + "]", event);
        }
    }

    /** A spawn template, or the binding of one of its events. */
    record OfTemplate(String name, @Nullable String event) implements Place {
        public OfTemplate(String name) {
            this(name, null);
        }

        @Override
        public String describe(Content content) {
            return path("template " + name, event);
        }
    }

    /** The level's settings: its variables, tags, parents and own blueprint. */
    record OfLevel() implements Place {
        @Override
        public String describe(Content content) {
            return "level settings";
        }
    }

    private static String path(String whole, @Nullable String part) {
        return part == null ? whole : whole + " › " + part;
    }
}
