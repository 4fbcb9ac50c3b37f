package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Reads the selection as the entities to edit. */
public final class Selections {
    private Selections() {}

    /** Null unless entities or a template that the level still has are selected. */
    public static @Nullable Targets targets(Selection selection, Content content) {
        if (!(content instanceof Level level)) {
            return null;
        }
        if (selection instanceof Selection.Entities entities) {
            int count = level.entities().size();
            List<Integer> present =
                    entities.indices().stream().filter(index -> index < count).toList();
            return present.isEmpty() ? null : new Targets.Placed(present);
        }
        return selection instanceof Selection.OfTemplate template
                        && level.settings().templates().has(template.name())
                ? new Targets.Template(template.name())
                : null;
    }

    static Optional<Targets.Placed> entities(Editing editing, Navigation navigation) {
        return targets(navigation.selection().get(), editing.content()) instanceof Targets.Placed placed
                ? Optional.of(placed)
                : Optional.empty();
    }

    static ObservableValue<Boolean> hasEntities(Editing editing, Navigation navigation) {
        return Bindings.createBooleanBinding(
                () -> entities(editing, navigation).isPresent(), navigation.selection(), editing.document());
    }

    /** The entity, template or blueprint that holds a place; else the level. */
    public static Selection owner(Place place) {
        return place instanceof Place.InGraph inGraph && !inGraph.blueprint().equals(LevelSettings.BLUEPRINT)
                ? new Selection.OfBlueprint(inGraph.blueprint())
                : Selection.of(place, Level.EMPTY);
    }

    /** Such as {@code Door}, {@code 13 × Coin} or {@code 5 entities}. */
    public static String describe(Targets targets, Level level) {
        List<Entity> entities = targets.in(level);
        if (targets instanceof Targets.Placed placed && entities.size() == 1) {
            return entities.get(0).labelAt(placed.indices().get(0));
        }
        if (targets instanceof Targets.Template template) {
            return template.name();
        }
        boolean alike = entities.stream().map(Entity::className).distinct().count() == 1;
        return entities.size() + (alike ? " × " + entities.get(0).className() : " entities");
    }
}
