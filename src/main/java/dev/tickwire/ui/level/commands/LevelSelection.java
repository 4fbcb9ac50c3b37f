package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import java.util.List;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selection, read as the part of the level to edit. */
public record LevelSelection(Editing editing, Navigation navigation) {
    /** Null unless entities or a template that the level still has are selected. */
    public @Nullable Targets targets() {
        return targetsOf(navigation.selection().get());
    }

    public @Nullable Targets targetsOf(Selection selection) {
        if (!(editing.content() instanceof Level level)) {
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

    /** Null unless one of a level's blueprints is selected. */
    public @Nullable String blueprint() {
        return navigation.selection().get() instanceof Selection.OfBlueprint chosen
                        && editing.content() instanceof Level level
                        && level.blueprint(chosen.name()) != null
                ? chosen.name()
                : null;
    }

    /** A condition on the selection and the document, for enabling a command. */
    public ObservableValue<Boolean> whether(Predicate<LevelSelection> holds) {
        return Bindings.createBooleanBinding(
                () -> !editing.vacant().get() && holds.test(this),
                navigation.selection(),
                editing.document(),
                editing.vacant());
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
