package dev.tickwire.runtime;

/** Watches a run. It must not change it. */
public interface Tracer {

    Tracer NONE = step -> {};

    /** Something happened, inside the innermost step that is open. */
    void note(Trace step);

    /** A step starts, and is the cause of all that comes until the matching {@link #close}. */
    default void open(Trace step) {
        note(step);
    }

    default void close() {}

    default void beginTick(int tick) {}

    /** Whether it wants the steps that are {@link Trace.Detail}. Asked once a tick; they make a run slower. */
    default boolean wantsDetail() {
        return false;
    }

    /** A tracer that knows the tick. */
    abstract class Ticking implements Tracer {
        protected int tick;

        @Override
        public void beginTick(int number) {
            tick = number;
        }
    }
}
