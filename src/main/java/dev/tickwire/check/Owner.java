package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.List;

/** An entity of the level or a template, under the name that it has in a run. */
final class Owner {
    /** An entry of its {@code events}, and what that event gives. */
    record Bond(String event, Site site, Binding binding, Carried carried) {}

    final Site site;
    final Entity entity;
    final String name;
    final EntityClass type;
    final List<Bond> bonds = new ArrayList<>(1);

    /** Whether its form was checked and found right. */
    boolean isWellFormed;

    Owner(Site site, String name, Level level, Catalog catalog) {
        this.site = site;
        this.name = name;
        entity = new Entity(site.value().asObj());
        type = catalog.entityClass(entity.className());
        entity.events()
                .forEach((event, json) ->
                        bonds.add(new Bond(event, binding(event), Binding.of(json, level), Carried.by(type, event))));
    }

    boolean isTemplate() {
        return site.place() instanceof Place.OfTemplate;
    }

    Site binding(String event) {
        Place place = site.place() instanceof Place.OfEntity own
                ? new Place.OfEntity(own.index(), event)
                : new Place.OfTemplate(name, event);
        return site.at("events").at(event).shownAt(place);
    }
}
