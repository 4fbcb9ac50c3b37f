package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.EntityMoves;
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

    /** The names under which the level's settings know them. */
    List<String> names(Level level);

    /** Those at some places of {@link #in}, of which there is at least one. */
    default Targets at(List<Integer> places) {
        return this instanceof Placed placed
                ? new Placed(places.stream().map(placed.indices::get).toList())
                : this;
    }

    default Edit edit(UnaryOperator<Entity> change) {
        return Levels.edit(level -> changed(level, change));
    }

    /** Gives a fresh name to each that has none. A template always has one. */
    default Edit naming() {
        return document -> this instanceof Placed
                ? naming(new FreshNames(Levels.of(document))::named).apply(document)
                : document;
    }

    /** Gives an entity its first name. */
    default Edit naming(String name) {
        return naming(entity -> FreshNames.withName(entity, name));
    }

    private Edit naming(UnaryOperator<Entity> change) {
        return edit(change).then(document -> document.noting(EntityMoves.naming()));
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
        public List<String> names(Level level) {
            return List.of(name);
        }
    }
}
