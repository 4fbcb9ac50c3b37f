package dev.tickwire.model;

/** A JSON boolean. */
public enum Bool implements Value {
    FALSE,
    TRUE
}
