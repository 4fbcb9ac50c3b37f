package dev.tickwire.check.analysis;

import dev.tickwire.model.Entity;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.text.Spelling;
import java.util.Map;
import java.util.Set;

/**
 * An entity of the level or a template.
 *
 * @param name the one that it has in a run
 * @param labels its name, class and tags, by any of which a filter may ask for it
 * @param behaviours the graphs that its events are bound to, by event, in behaviour order
 */
public record BuiltEntity(
        Location location,
        Entity json,
        String name,
        EntityClass type,
        Set<String> labels,
        Map<String, BuiltGraph> behaviours) {

    public boolean isTemplate() {
        return location.path().key() != null;
    }

    public Location binding(String event) {
        return location.at("events").at(event);
    }

    /** How messages name it: as the editor does, in quotes. */
    @Override
    public String toString() {
        return Spelling.quote(isTemplate() ? name : json.labelAt(location.path().index()));
    }
}
