package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two versions.
 *
 * @param subject what it belongs to, such as {@code blueprint "door"}
 * @param text what happened there, such as {@code added node Delay "n3"}
 * @param place where it is in the newer version; null for what is gone from there
 */
public record Change(
        Kind kind, String subject, String text, @Nullable Place place) {
    /** What happened to a thing. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED;

        public String sign() {
            return this == ADDED ? "+" : this == REMOVED ? "-" : "~";
        }
    }

    @Override
    public String toString() {
        return kind.sign() + " " + subject + ": " + text;
    }
}
