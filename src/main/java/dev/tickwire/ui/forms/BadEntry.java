package dev.tickwire.ui.forms;

/** Typed text that is no value of the wanted type. The message is shown under the field. */
public final class BadEntry extends RuntimeException {
    public BadEntry(String reason) {
        super(reason);
    }
}
