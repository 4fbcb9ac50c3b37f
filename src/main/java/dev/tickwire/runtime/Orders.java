package dev.tickwire.runtime;

import dev.tickwire.model.Vec;

/**
 * What nodes have told an entity about moving.
 *
 * @param moves how many orders to move it has had, by which a gradual move knows that it has been replaced
 * @param turns the same for orders to turn
 * @param walk for a Player: where it is to walk, as a share of its {@code walkSpeed}
 * @param walkEnds the last tick in which it does
 */
record Orders(int moves, int turns, Vec walk, int walkEnds) {
    static final Orders NONE = new Orders(0, 0, Vec.ZERO, 0);

    Orders counting(int moreMoves, int moreTurns) {
        return new Orders(moves + moreMoves, turns + moreTurns, walk, walkEnds);
    }

    Orders walking(Vec direction, int lastTick) {
        return new Orders(moves, turns, direction, lastTick);
    }
}
