package dev.tickwire.model;

/** A number, with the range and precision that JavaScript gives it. */
public record Num(double value) implements Value {}
