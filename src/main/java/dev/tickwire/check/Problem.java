package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.json.JsonPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in a document.
 *
 * @param message the cause, as whole sentences in the user's words
 * @param place what the editor shows for it
 * @param path where it is in the file
 * @param fixes the ways to mend it, the likeliest first
 */
public record Problem(Code code, String message, Place place, JsonPath path, List<Fix> fixes) {

    /** The fix that is offered first; null if there is none. */
    public @Nullable Fix fix() {
        return fixes.isEmpty() ? null : fixes.get(0);
    }

    public Severity severity() {
        return code.severity();
    }

    public boolean isError() {
        return severity() == Severity.ERROR;
    }
}
