package dev.tickwire.edit;

import org.jspecify.annotations.Nullable;

/** An edit that cannot be made. The message is shown to the user as it is. */
public final class EditRefused extends RuntimeException {

    public EditRefused(String reason) {
        super(reason);
    }

    /** @param objection why the edit cannot be made; null if it can */
    public static void throwIf(@Nullable String objection) {
        if (objection != null) {
            throw new EditRefused(objection);
        }
    }
}
