package dev.tickwire.edit.project;

import dev.tickwire.edit.Move;

/**
 * Says of a level that one of its blueprints gave way to a library's of the same name.
 *
 * @param away false if that was undone
 */
public record Handover(String blueprint, boolean away) implements Move {
    @Override
    public Handover reversed() {
        return new Handover(blueprint, !away);
    }
}
