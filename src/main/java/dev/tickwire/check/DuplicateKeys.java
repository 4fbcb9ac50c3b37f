package dev.tickwire.check;

import dev.tickwire.json.DuplicateKey;
import dev.tickwire.json.JsonPath;
import dev.tickwire.model.Content;
import dev.tickwire.text.Spelling;
import java.util.List;

/** Keys that a file repeats. They are in its text alone, as the document holds only the value that counts. */
public final class DuplicateKeys {

    private DuplicateKeys() {}

    /** @param content what the file holds */
    public static Problem problem(DuplicateKey key, Content content) {
        JsonPath path = key.path();
        String message = "The key " + Spelling.quote(String.valueOf(path.key())) + " is repeated at " + key.position()
                + " of the file, and only the last value counts. Remove one of them in a text editor.";
        return new Problem(Code.DUPLICATE_KEY, message, PathPlaces.of(path, content), path, List.of());
    }
}
