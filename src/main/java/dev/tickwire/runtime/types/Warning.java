package dev.tickwire.runtime.types;

/**
 * Something that the engine would warn of, or that Tickwire had to assume.
 *
 * @param code the kind of warning, for programs
 */
public record Warning(String code, String message) {}
