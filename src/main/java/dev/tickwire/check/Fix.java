package dev.tickwire.check;

import dev.tickwire.edit.Edit;

/** An edit that mends a problem, with the words for its button and its undo step. */
public record Fix(String label, Edit edit) {}
