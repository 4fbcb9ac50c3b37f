package dev.tickwire.ui;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Move;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.types.Naming;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the user has selected, which the Details panel shows. */
@SuppressWarnings("ClassInitializationDeadlock") // Only the UI thread makes selections.
public sealed interface Selection {
    Selection NOTHING = new Nothing();
    Selection LEVEL = new OfLevel();
    Selection PROJECT = new OfProject();

    record Nothing() implements Selection {}

    /** Nodes, terminals and comments of one blueprint. */
    record Items(String blueprint, Set<Item> items) implements Selection {
        public Items {
            items = Collections.unmodifiableSet(new LinkedHashSet<>(items));
        }
    }

    /** One link of a blueprint, and nothing else. */
    record OfLink(String blueprint, GraphLink link) implements Selection {}

    /** Entities, by their places in the level's list. */
    record Entities(List<Integer> indices) implements Selection {
        public Entities {
            indices = List.copyOf(indices);
        }
    }

    record OfTemplate(String name) implements Selection {}

    record OfBlueprint(String name) implements Selection {}

    /** The level's own settings and variables. */
    record OfLevel() implements Selection {}

    /** The project's levels, libraries and game variables, whichever file is current. */
    record OfProject() implements Selection {}

    static Selection ofItems(String blueprint, Collection<Item> items) {
        return items.isEmpty() ? NOTHING : new Items(blueprint, new LinkedHashSet<>(items));
    }

    static Selection ofEntities(List<Integer> indices) {
        return indices.isEmpty() ? NOTHING : new Entities(indices);
    }

    /** What stands for a place: for a link, the nodes at its ends. */
    static Selection of(Place place, Content content) {
        if (place instanceof Place.OfEntity entity) {
            return new Entities(List.of(entity.index()));
        }
        if (place instanceof Place.OfTemplate template) {
            return new OfTemplate(template.name());
        }
        if (!(place instanceof Place.InGraph inGraph) || inGraph.blueprint().equals(LevelSettings.BLUEPRINT)) {
            return LEVEL;
        }
        String name = inGraph.blueprint();

        if (place instanceof Place.OfItem item) {
            return new Items(name, Set.of(item.item()));
        }
        List<Item> nodes = place.nodesIn(content).stream().map(Item::node).toList();
        return nodes.isEmpty() ? new OfBlueprint(name) : ofItems(name, nodes);
    }

    /** The same things in the edited content, under their new names and in their new places. */
    default Selection after(Intent intent, Content content) {
        if (this instanceof OfBlueprint old) {
            String name = intent.name(Naming.Subject.BLUEPRINT, old.name());
            return content.blueprint(name) == null ? NOTHING : new OfBlueprint(name);
        }
        if (this instanceof OfTemplate old) {
            String name = intent.name(Naming.Subject.TEMPLATE, old.name());
            return content.asLevel().settings().templates().has(name) ? new OfTemplate(name) : NOTHING;
        }
        if (this instanceof Entities old) {
            int count = content.asLevel().entities().size();
            return ofEntities(old.indices().stream()
                    .map(intent::entity)
                    .filter(index -> index != Move.GONE && index < count)
                    .toList());
        }
        if (this instanceof OfLink old) {
            return new OfLink(intent.name(Naming.Subject.BLUEPRINT, old.blueprint()), old.link());
        }
        if (this instanceof Items old && !intent.equals(Intent.NONE)) {
            String name = intent.name(Naming.Subject.BLUEPRINT, old.blueprint());
            return ofItems(
                    name,
                    old.items().stream()
                            .map(item -> intent.item(new Place.OfItem(old.blueprint(), item)))
                            .filter(place -> place.blueprint().equals(name))
                            .map(Place.OfItem::item)
                            .toList());
        }
        return this;
    }

    /** Whether it is something that the Level panel lists, rather than part of a graph or nothing. */
    default boolean isOfLevel() {
        return !(this instanceof Nothing || this instanceof Items || this instanceof OfLink);
    }

    /** The selected items of that blueprint; none if something else is selected. */
    default Set<Item> itemsOf(String blueprint) {
        return this instanceof Items chosen && chosen.blueprint().equals(blueprint) ? chosen.items() : Set.of();
    }
}
