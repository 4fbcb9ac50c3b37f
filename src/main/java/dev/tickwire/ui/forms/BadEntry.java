package dev.tickwire.ui.forms;

import org.jspecify.annotations.Nullable;

/** Typed text that is no value of the wanted type. The message is shown under the field. */
public final class BadEntry extends RuntimeException {
    public BadEntry(String reason) {
        super(reason);
    }

    /** @param objection why the text will not do; null if it will */
    public static void throwIf(@Nullable String objection) {
        if (objection != null) {
            throw new BadEntry(objection);
        }
    }
}
