package dev.tickwire.json;

/**
 * A key that its object already has. As in the game, the last value wins.
 *
 * @param position where the repeat stands
 */
public record DuplicateKey(JsonPath path, Position position) {
    public String message() {
        return position + ": " + path
                + ": this key appears more than once in its object, and only the last value counts";
    }
}
