package dev.tickwire.json;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;

/**
 * A key that its object already has. As in the game, the last value wins.
 *
 * @param steps the keys and indices that lead to it
 * @param position where the repeat stands
 */
public record DuplicateKey(List<Value> steps, Position position) {
    /** Such as {@code entities[2].name}. */
    public String path() {
        StringBuilder path = new StringBuilder();
        for (Value step : steps) {
            path.append(
                    step instanceof Str key
                            ? (path.isEmpty() ? "" : ".") + key.value()
                            : "[" + Values.display(step) + "]");
        }
        return path.toString();
    }

    public String message() {
        return path() + ": this key appears more than once in its object, and only the last value counts";
    }
}
