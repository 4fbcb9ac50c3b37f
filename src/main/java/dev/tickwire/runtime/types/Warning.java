package dev.tickwire.runtime.types;

/**
 * Something that the engine would warn of, or that Tickwire had to assume.
 *
 * @param code the kind of warning, for programs
 */
public record Warning(String code, String message) {
    /** Whether in a game it is the engine's to give, which knows what the game has registered, and runs the stock nodes. */
    public boolean isLeftToEngine() {
        return code.equals("unknown-class") || code.equals("unknown-node-type") || code.equals("play-sound-no-clip");
    }
}
