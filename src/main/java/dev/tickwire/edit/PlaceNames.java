package dev.tickwire.edit;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Puts the places of one version of a document in the user's words. Keep it for many: it indexes each graph once. */
public final class PlaceNames {
    private final Content content;
    private final Catalog catalog;
    private final Map<String, Map<String, GraphNode>> nodes = new ConcurrentHashMap<>();

    public PlaceNames(Content content, Catalog catalog) {
        this.content = content;
        this.catalog = catalog;
    }

    /** This, or the names for another version. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    public PlaceNames in(Content version, Catalog types) {
        return version == content && types == catalog ? this : new PlaceNames(version, types);
    }

    /** Such as {@code door › Emit "opened" › name}. */
    public String of(Place place) {
        if (place instanceof Place.OfNode at) {
            return path(path(at.blueprint(), node(at.blueprint(), at.node())), at.setting());
        }
        if (place instanceof Place.OfLink at) {
            return path(at.blueprint(), link(at));
        }
        if (place instanceof Place.OfItem at) {
            return path(at.blueprint(), item(at.item()));
        }
        if (place instanceof Place.OfBlueprint at) {
            return at.blueprint();
        }
        if (place instanceof Place.OfEntity at) {
            return path(entity(at.index()), at.event());
        }
        if (place instanceof Place.OfProject) {
            return "project";
        }
        return place instanceof Place.OfTemplate at ? path("template " + at.name(), at.event()) : "level settings";
    }

    /** The node's {@link NodeLabel}; its id, if the blueprint has no such node. */
    private String node(String blueprint, String id) {
        GraphNode node = find(blueprint, id);
        return node == null ? id : node(node);
    }

    public String node(GraphNode node) {
        return NodeLabel.of(node, catalog.nodeType(node.type()).signature(node.settings()));
    }

    /** Such as {@code Emit "opened".out}. */
    public String pin(String blueprint, PinRef pin) {
        return node(blueprint, pin.node()) + "." + pin.pin();
    }

    public @Nullable GraphNode find(String blueprint, String id) {
        return nodes.computeIfAbsent(blueprint, name -> graph(name).nodesById()).get(id);
    }

    private Blueprint graph(String name) {
        return Objects.requireNonNullElse(content.resolver().blueprint(name), Blueprint.EMPTY);
    }

    private String entity(int index) {
        List<Entity> entities = content.asLevel().entities();
        Entity entity = index < entities.size() ? entities.get(index) : new Entity(Obj.EMPTY);
        return entity.labelAt(index);
    }

    private String link(Place.OfLink at) {
        List<Link> links = graph(at.blueprint()).links();
        if (at.index() >= links.size()) {
            return "links[" + at.index() + "]";
        }
        Link link = links.get(at.index());
        return pin(at.blueprint(), link.from()) + " → " + pin(at.blueprint(), link.to());
    }

    /** A comment's id is as random as a node's. */
    private static String item(Item item) {
        return item.kind() == Item.Kind.COMMENT
                ? "comment"
                : item.kind().name().toLowerCase(Locale.ROOT) + " " + item.id();
    }

    private static String path(String whole, @Nullable String part) {
        return part == null ? whole : whole + " › " + part;
    }
}
