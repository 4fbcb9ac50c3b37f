package dev.tickwire.runtime;

/**
 * Something that a node can listen to.
 *
 * @param place the entity of a tree event, or the scope of a variable; otherwise empty
 */
public record Topic(Channel channel, String place, String name) {

    /** The separate lists of listeners. */
    public enum Channel {
        /** {@code on} and {@code once} of the bus. */
        BUS,
        /** A behaviour's {@code onEvent}, for one name. */
        ON_EVENT,
        /** A behaviour's {@code onEvent}, for every name. */
        ON_ANY_EVENT,
        /** An entity's ordinary list of tree listeners. */
        TREE,
        TREE_CAPTURE,
        GLOBAL,
        KEY,
        /** Changes of a variable of the level or an entity. */
        VARIABLE,
        BEHAVIOUR_VARIABLE
    }

    public static final Topic ANY_EVENT = of(Channel.ON_ANY_EVENT, "");

    public static Topic of(Channel channel, String name) {
        return new Topic(channel, "", name);
    }

    public boolean isVariable() {
        return channel == Channel.VARIABLE || channel == Channel.BEHAVIOUR_VARIABLE;
    }

    public boolean isTree() {
        return channel == Channel.TREE || channel == Channel.TREE_CAPTURE;
    }

    public static Topic tree(String entity, String name, boolean capture) {
        return new Topic(capture ? Channel.TREE_CAPTURE : Channel.TREE, entity, name);
    }
}
