package dev.tickwire.runtime.types;

/**
 * Something that a node type does, for those who read a graph without running it. Most come with the setting that says
 * to what, or how much. What a node sends, hears, reads and writes by name is in its settings' {@link Naming}, and what
 * it waits for is in its {@link Hook}s.
 */
public enum Trait {
    /** Fires once, when its behaviour starts. */
    STARTS,
    /** Ends with its first event if the setting is true. */
    HEARS_ONCE,
    /** Waits for its {@code on} pin unless the setting is true. */
    STARTS_ACTIVE,
    /** Can hear the bus events that tell of contacts. */
    HEARS_CONTACTS,
    /** Sends its event only to the entity in the setting. */
    ADDRESSES,

    /** Fires all its outputs in turn, where other types with several choose one. */
    FIRES_ALL,
    /** Fires every output but its last any number of times in one call. */
    LOOPS,
    /** Fires its first output at most as often as the setting says until it is reset; without a setting, once. */
    LIMITS,
    /** Fires its first output at most once in the seconds of the setting. */
    PACES,
    /** Fires its first output only while the graph holds it open. */
    LOCKS,
    /** Waits for the seconds of the setting, each call for itself, so that calls can overlap. */
    DELAYS,

    /** Is always in one of its states, which it keeps in the variable that the setting names. */
    KEEPS_STATE,
    /** Gives the value of the setting to its variable, or goes to that state. */
    ASSIGNS,
    /** Compares its settings with each other. */
    COMPARES,
    /** Fires the value of the setting. */
    GIVES,
    GIVES_OWNER,
    /** Fires a property of an entity, the owner's unless told otherwise. It comes with the property's name, not a setting's. */
    GIVES_PROPERTY,
    /** Turns the name of an entity, or a record with one, into the entity. */
    FINDS_ENTITY,

    /** Removes the entity in the setting, or else the owner; without a setting, the incoming entity, if it is a real one. */
    REMOVES,
    /** Disposes what it removes when the tick ends, unless the setting is true. */
    KEEPS,
    /** Disposes what it removes at once if the setting is true. */
    DISPOSES,
    /** Puts the entity in the setting back into the world. */
    RESTORES,
    /** Changes the position or velocity of the entity in the setting. */
    MOVES,
    /** Makes a change over time, with a timer in each tick whose value has the time that it {@code began} and its {@code seconds}. */
    EASES,
    /** Takes what it moves along the waypoints in the setting. */
    FOLLOWS_PATH,
    /** Counts its waypoints from where the entity was placed if the setting is true. */
    COUNTS_FROM_START,
    /** Turns the entity in the setting towards a place, which a 2D Player cannot be. */
    AIMS,
    /** Has the entity in the setting walk or jump, which only a Player can. */
    STEERS,
    /** Pushes the entity in the setting, which must be a dynamic body. */
    PUSHES,
    /** Writes to the log, under the label in the setting. */
    LOGS,
    /** Shows text in the slot that the setting names. */
    SHOWS_TEXT,
    /** Puts a question, which the digit keys answer with one of the choices in the setting. */
    ASKS,
    /** Shows or hides the entity in the setting. */
    HIDES,
    /** Changes the tint or opacity of the entity in the setting. */
    COLOURS,
    /** Starts or stops an animation of the entity in the setting. */
    ANIMATES,
    /** Starts, stops or fades the sound of the entity in the setting. */
    SOUNDS,
    /** Loads the resource at the url in the setting. */
    LOADS
}
