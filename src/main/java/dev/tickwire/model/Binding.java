package dev.tickwire.model;

import java.util.Objects;

/** What an entry of an entity's {@code events} means to the engine. */
public sealed interface Binding {

    /** A blueprint of the level, by name. */
    record Graph(String blueprint) implements Binding {
        /** @param level the one that it was read in */
        public Blueprint in(Level level) {
            return Objects.requireNonNull(level.resolver().blueprint(blueprint));
        }
    }

    /** One node, fired on its type's default pin. */
    record Inline(String type, Obj settings) implements Binding {

        /** The id of its node in a run. */
        public static final String NODE_ID = "n1";

        public GraphNode node() {
            return GraphNode.of(NODE_ID, type).withSettings(settings);
        }
    }

    /** Anything else. The engine skips it with a warning, except null, which fails the load. */
    record Malformed() implements Binding {}

    /** A string names a blueprint if the level has one of that name, else a node type; an object always a node type. */
    static Binding of(Value json, Level level) {
        if (json instanceof Str name) {
            return level.resolver().blueprint(name.value()) != null
                    ? new Graph(name.value())
                    : new Inline(name.value(), Obj.EMPTY);
        }
        String type = json.get("type").asText();
        return type == null
                ? new Malformed()
                : new Inline(type, json.get("settings").asObj());
    }
}
