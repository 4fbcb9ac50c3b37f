package dev.tickwire.check.analysis;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Entity;
import dev.tickwire.runtime.types.EntityClass;
import java.util.Set;

/**
 * An entity of the level or a template, under the name that it has in a run.
 *
 * @param labels its name, class and tags, by any of which a filter may ask for it
 */
public record BuiltEntity(Location location, Entity json, String name, EntityClass type, Set<String> labels) {

    public boolean isTemplate() {
        return location.place() instanceof Place.OfTemplate;
    }

    public Location binding(String event) {
        Place place = location.place() instanceof Place.OfEntity own
                ? new Place.OfEntity(own.index(), event)
                : new Place.OfTemplate(name, event);
        return location.at("events").at(event).shownAt(place);
    }
}
