package dev.tickwire.ui;

/** Something to tell the user: in the status bar, or in a dialog if it is an error. */
public record Notice(Kind kind, String text, String detail) {
    public enum Kind {
        INFO,
        WARNING,
        ERROR
    }
}
