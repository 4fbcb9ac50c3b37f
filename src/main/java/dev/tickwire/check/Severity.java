package dev.tickwire.check;

import dev.tickwire.model.Phrases;
import java.util.Locale;

/** How bad a problem is. */
public enum Severity {
    /** The engine fails, or silently does the wrong thing. */
    ERROR,
    /** Probably a mistake, though the level may work as meant. */
    WARNING;

    /** Such as {@code 3 errors}. */
    public String count(long number) {
        return Phrases.count(number, label());
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
