package dev.tickwire.runtime.types;

/** The ways in which a node runs other than through an input pin. */
public enum Hook {
    /** Its behaviour has been built. The place to subscribe; nothing may be fired. */
    BUILT("built"),
    START("start"),
    /** With the tick's length in seconds. */
    TICK("tick"),
    /** Its subscription has an event, whose record comes with it. */
    HEARD("listener"),
    /** One of its timers is due, and gives back the value that it was started with. */
    TIMER("timer"),
    /** The entity that it asked for has joined the level. */
    SPAWNED("spawn"),
    /** A resource that it tracked has settled: {@code {url, value}} or {@code {url, error}}. */
    SETTLED("load result"),
    /** The player has answered its question: {@code {choice, value}}. */
    ANSWERED("answer"),
    /** Its entity has a trigger contact, whose data comes with it. */
    TRIGGER("trigger hook"),
    COLLISION("collision hook"),
    /** The variable that it keeps is to get this value. */
    SET("variable being set"),
    RESOURCE("resource"),
    LOAD("load"),
    DISPOSE("dispose");

    private final String label;

    Hook(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
