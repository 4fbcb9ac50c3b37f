package dev.tickwire.ui;

import javafx.animation.AnimationTimer;

/** Puts off work that would compete for the processor with the frame that the user is waiting for. */
final class AfterFrame extends AnimationTimer {
    /** The first lays the frame out, the second waits for it to be rendered, and the third comes after that. */
    private int pulsesLeft = 3;

    private final Runnable work;

    private AfterFrame(Runnable work) {
        this.work = work;
    }

    static void run(Runnable work) {
        new AfterFrame(work).start();
    }

    @Override
    public void handle(long now) {
        if (--pulsesLeft == 0) {
            stop();
            work.run();
        }
    }
}
