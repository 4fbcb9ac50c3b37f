package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The entities that one edit changes alike: some of the level's, or a spawn template. */
public sealed interface Targets {
    /** Those of them that the level has. */
    List<Entity> in(Level level);

    Level changed(Level level, UnaryOperator<Entity> change);

    /** The level in which each of them has a name. */
    Level named(Level level);

    /** The names under which the level's settings know them. */
    List<String> names(Level level);

    default Edit edit(UnaryOperator<Entity> change) {
        return Levels.edit(level -> changed(level, change));
    }

    /** Entities by their places in the level's list. */
    record Placed(List<Integer> indices) implements Targets {
        public Placed {
            indices = indices.stream().distinct().sorted().toList();
        }

        @Override
        public List<Entity> in(Level level) {
            List<Entity> all = level.entities();
            return indices.stream()
                    .filter(index -> index < all.size())
                    .map(all::get)
                    .toList();
        }

        @Override
        public Level changed(Level level, UnaryOperator<Entity> change) {
            List<Value> entries = Levels.entries(level);
            for (int index : indices) {
                Entity before = Levels.entity(level, index);
                Entity after = change.apply(before);
                if (!after.equals(before)) {
                    entries.set(index, after.json());
                }
            }
            return Levels.withEntries(level, entries);
        }

        @Override
        public Level named(Level level) {
            FreshNames names = new FreshNames(level);
            return changed(level, names::named);
        }

        @Override
        public List<String> names(Level level) {
            return in(level).stream().map(Entity::name).filter(Objects::nonNull).toList();
        }
    }

    record Template(String name) implements Targets {
        @Override
        public List<Entity> in(Level level) {
            Obj templates = level.settings().templates();
            return templates.has(name) ? List.of(new Entity(templates.get(name).asObj())) : List.of();
        }

        @Override
        public Level changed(Level level, UnaryOperator<Entity> change) {
            LevelSettings settings = level.settings();
            return level.withSettings(settings.withTemplates(
                    settings.templates().with(name, change.apply(require(level)).json())));
        }

        Entity require(Level level) {
            return in(level).stream().findFirst().orElseThrow(() -> new EditRefused("That template is gone."));
        }

        @Override
        public Level named(Level level) {
            return level;
        }

        @Override
        public List<String> names(Level level) {
            return List.of(name);
        }
    }
}
