package dev.tickwire.edit;

import dev.tickwire.model.Content;
import dev.tickwire.model.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Somewhere in a document that can be shown to the user: where a problem, a use or a search hit is. {@link PlaceNames} puts it in words. */
public sealed interface Place {

    /** The id of the node that is here, or those at the two ends of the link. */
    default List<String> nodesIn(Content content) {
        List<Link> links = this instanceof OfLink at
                ? content.blueprintOrEmpty(at.blueprint()).links()
                : List.of();
        if (this instanceof OfLink at && at.index() < links.size()) {
            return List.of(
                    links.get(at.index()).from().node(),
                    links.get(at.index()).to().node());
        }
        return this instanceof OfNode at ? List.of(at.node()) : List.of();
    }

    /** A place that the canvas shows. */
    sealed interface InGraph extends Place {
        String blueprint();
    }

    /** A blueprint as a whole. */
    record OfBlueprint(@Override String blueprint) implements InGraph {}

    /** A node, or one of its settings. */
    record OfNode(
            @Override String blueprint,
            String node,
            @Nullable String setting) implements InGraph {
        public OfNode(String blueprint, String node) {
            this(blueprint, node, null);
        }
    }

    /** A link, by its index in the blueprint's {@code links}. */
    record OfLink(@Override String blueprint, int index) implements InGraph {}

    /** A terminal or a comment. */
    record OfItem(@Override String blueprint, Item item) implements InGraph {}

    /** An entity by its index in {@code entities}, or the binding of one of its events. */
    record OfEntity(int index, @Nullable String event) implements Place {
        public OfEntity(int index) {
            this(index, null);
        }
    }

    /** A spawn template, or the binding of one of its events. */
    record OfTemplate(String name, @Nullable String event) implements Place {
        public OfTemplate(String name) {
            this(name, null);
        }
    }

    /** The level's settings: its variables, tags, parents and own blueprint. */
    record OfLevel() implements Place {}

    /** The project file, with the game variables. */
    record OfProject() implements Place {}
}
