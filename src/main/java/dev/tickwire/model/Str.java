package dev.tickwire.model;

/** A JSON string. */
public record Str(String value) implements Value {}
