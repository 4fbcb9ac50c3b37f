package dev.tickwire.edit.names;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.EntityMoves;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;

/** An entity needs no name until something refers to it. */
public final class EntityNames {
    private EntityNames() {}

    /** The entity's name, or the one that {@link #naming} would give it: its class with a number. */
    public static String nameOf(Level level, int index) {
        Entity entity = level.entities().get(index);
        String own = entity.name();
        if (own != null) {
            return own;
        }
        return new FreshNames(level).next(entity.className());
    }

    /** Names the entity if it has no name. Make it one step with the edit that refers to it. */
    public static Edit naming(int index) {
        return document -> {
            if (!(document.content() instanceof Level level)
                    || index >= level.entities().size()) {
                throw new EditRefused("That entity is no longer in the level.");
            }
            Entity entity = level.entities().get(index);
            return entity.name() != null
                    ? document
                    : document.withContent(level.withEntity(index, FreshNames.withName(entity, nameOf(level, index))))
                            .noting(EntityMoves.naming());
        };
    }
}
