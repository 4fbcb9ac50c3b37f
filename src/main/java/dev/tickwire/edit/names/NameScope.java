package dev.tickwire.edit.names;

import dev.tickwire.model.LevelSettings;

/** Where a name stands, which for a variable or a local decides what it means. */
public record NameScope(Kind kind, String id) {
    public static final NameScope LEVEL = new NameScope(Kind.LEVEL, "");

    /** That of a variable reached through a node's {@code entity}, which may turn out to be any entity's. */
    public static final NameScope ANY_ENTITY = new NameScope(Kind.ANY_ENTITY, "");

    /** The entity on which the level's own blueprint runs. */
    static final NameScope LEVEL_ENTITY = new NameScope(Kind.ENTITY, LevelSettings.BLUEPRINT);

    /** What sort of place it is. */
    public enum Kind {
        LEVEL,
        /** In the blueprint of that name. A value that a Subgraph gives counts as standing in the nested blueprint. */
        BLUEPRINT,
        /** A declaration in the blueprint of that name, for the whole entity that runs it. */
        SHARED,
        /** In a binding of the entity with that index. */
        ENTITY,
        /** In a binding of the template of that name. */
        TEMPLATE,
        ANY_ENTITY
    }

    public static NameScope blueprint(String name) {
        return new NameScope(Kind.BLUEPRINT, name);
    }

    public static NameScope entity(int index) {
        return new NameScope(Kind.ENTITY, Integer.toString(index));
    }

    /** For a shared declaration, the blueprint that it is written in; else this. */
    NameScope written() {
        return kind == Kind.SHARED ? blueprint(id) : this;
    }
}
