package dev.tickwire.ui.tests;

import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.sim.timeline.inspection.EntityLabels;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;

/**
 * The entities without a name that a scenario refers to. They run under names made from their places in the level's list,
 * which change when an earlier entity is deleted, so a scenario that is to last needs them named.
 */
record UnnamedEntities(EntityLabels labels, Value scenario) {

    /** Their places in the level's list. */
    List<Integer> indices() {
        Set<Integer> found = new TreeSet<>();
        respelled(index -> {
            found.add(index);
            return "#" + index;
        });
        return List.copyOf(found);
    }

    /** The scenario for the level in which they have been named. */
    Value scenarioFor(Content named) {
        List<Entity> entities = named.asLevel().entities();
        return respelled(index -> entities.get(index).labelAt(index));
    }

    /** Such a name can be anywhere: in a key, in an event's data, or within a text on the screen. */
    private Value respelled(IntFunction<String> nameAt) {
        return Values.rewrite(scenario, part -> {
            Value changed = part instanceof Str text ? new Str(labels.replaced(text.value(), nameAt)) : part;
            for (String key : part.asObj().keys()) {
                changed = changed.asObj().renamed(key, labels.replaced(key, nameAt));
            }
            return changed;
        });
    }
}
