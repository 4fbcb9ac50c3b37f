package dev.tickwire.sim;

import java.util.Set;

/** What a name in a scenario stands for. */
public enum NameKind {
    ENTITY("entity"),
    /** An entity as the level speaks of it, which may be one that only the game has. */
    TARGET("entity"),
    SENT_EVENT("event"),
    HEARD_EVENT("event"),
    KEY("key"),
    LOG_LABEL("log label"),
    TEXT_SLOT("text slot"),
    RESOURCE("resource"),
    INPUT("input"),
    OUTPUT("output"),
    ENTITY_EVENT("entity event"),
    NODE("node"),
    PIN("pin"),
    VARIABLE("variable"),
    LEVEL("level");

    private final String noun;

    NameKind(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    /** Whether a node's setting holds such a name, which an expression or a link can then supply. */
    public boolean mayBeComputed() {
        return Set.of(SENT_EVENT, HEARD_EVENT, KEY, LOG_LABEL, TEXT_SLOT, RESOURCE)
                .contains(this);
    }

    public boolean isEntity() {
        return this == ENTITY || this == TARGET;
    }
}
