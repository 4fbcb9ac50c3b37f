package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Subscription;

/** A node's turn to hear an event. */
public final class Receiver {
    /** What became of the turn. */
    public enum Fate {
        HEARD,
        UNSUBSCRIBED,
        /** Its entity had left the world. */
        REMOVED,
        /** The event was stopped before it. */
        NOT_REACHED
    }

    private final Site site;
    private final String how;
    private final int visit;
    Fate fate = Fate.NOT_REACHED;
    int startsAt = Integer.MAX_VALUE;
    int endsAt = Integer.MAX_VALUE;

    Receiver(Site site, String how, int visit) {
        this.site = site;
        this.how = how;
        this.visit = visit;
    }

    public Site site() {
        return site;
    }

    /** {@code onEvent}, {@code on}, {@code once} or {@code hook}. */
    public String how() {
        return how;
    }

    /** Its place on a tree event's route; otherwise -1. */
    public int visit() {
        return visit;
    }

    public Fate fate() {
        return fate;
    }

    /** Its turn, as a step of its event's tick; meaningless if it was not reached. */
    public int step() {
        return startsAt;
    }

    /** @param step a step of its event's tick */
    public Happening.Status statusAt(int step) {
        return step > endsAt
                ? Happening.Status.DONE
                : step >= startsAt && fate == Fate.HEARD ? Happening.Status.RUNNING : Happening.Status.WAITING;
    }

    static String howOf(Subscription subscription) {
        return subscription.isOnEvent() ? "onEvent" : subscription.isOnce() ? "once" : "on";
    }
}
