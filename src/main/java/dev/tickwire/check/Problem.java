package dev.tickwire.check;

import dev.tickwire.edit.Place;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in a document.
 *
 * @param message the cause, as whole sentences in the user's words
 * @param place what the editor shows for it
 * @param path where it is in the file
 */
public record Problem(
        Code code,
        String message,
        Place place,
        JsonPath path,
        @Nullable Fix fix) {
    public Severity severity() {
        return code.severity();
    }

    public boolean isError() {
        return severity() == Severity.ERROR;
    }

    Problem fixedBy(@Nullable Fix offered) {
        return new Problem(code, message, place, path, offered);
    }
}
