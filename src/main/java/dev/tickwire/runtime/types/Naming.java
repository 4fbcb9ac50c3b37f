package dev.tickwire.runtime.types;

/** Says that a setting holds the name of something, for completion, checks, finding uses and renaming. */
public record Naming(Subject subject, Use use) {

    /** What is named. */
    public enum Subject {
        BUS_EVENT,
        TREE_EVENT,
        GLOBAL_EVENT,
        VARIABLE,
        LOCAL,
        /** A state, or one of the texts that a variable can be. */
        CHOICE,
        ENTITY,
        CLASS,
        TAG,
        ENTITY_CLASS_OR_TAG,
        TEMPLATE,
        BLUEPRINT,
        LEVEL,
        KEY
    }

    /** What the node does with it. */
    public enum Use {
        SENDS,
        HEARS,
        READS,
        WRITES,
        /** The setting declares such names: one, a list of them, or the keys of an object. */
        DECLARES,
        /** The setting is an object whose keys give declared names other values. */
        OVERRIDES,
        MENTIONS
    }
}
