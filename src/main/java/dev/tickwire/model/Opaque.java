package dev.tickwire.model;

/** A value of the game's that is neither JSON nor an entity. Nodes pass it on untouched. */
public non-sealed interface Opaque extends Value {}
