package dev.tickwire.runtime.types;

/** Who supplies a node type or an entity class in the game. */
public enum Origin {
    /** Part of the stock engine. */
    ENGINE,
    /** Part of {@code tickwire.js}. */
    TICKWIRE,
    /** The game's own, declared in {@code tickwire.types.json}. */
    DECLARED,
    /** Met in a level and nowhere declared, so taken to be the game's own. */
    ASSUMED;

    public boolean isGames() {
        return this == DECLARED || this == ASSUMED;
    }
}
