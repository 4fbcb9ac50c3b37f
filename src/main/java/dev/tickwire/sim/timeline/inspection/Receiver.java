package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.sim.timeline.replay.NodeSite;

/**
 * A node's turn to hear an event.
 *
 * @param how {@code onEvent}, {@code on}, {@code once} or {@code hook}
 * @param visit its place on a tree event's route; otherwise -1
 * @param step where its turn starts in its event's tick; meaningless if it was not reached
 */
public record Receiver(NodeSite site, String how, int visit, Fate fate, int step, int lastStep) {

    /** What became of the turn. */
    public enum Fate {
        HEARD,
        UNSUBSCRIBED,
        /** Its entity had left the world. */
        REMOVED,
        /** The event was stopped before it. */
        NOT_REACHED
    }

    Receiver taking(Fate taken, int from, int to) {
        return new Receiver(site, how, visit, taken, from, to);
    }

    /** @param now a step of its event's tick */
    public Happening.Status statusAt(int now) {
        return now > lastStep
                ? Happening.Status.DONE
                : now >= step && fate == Fate.HEARD ? Happening.Status.RUNNING : Happening.Status.WAITING;
    }
}
