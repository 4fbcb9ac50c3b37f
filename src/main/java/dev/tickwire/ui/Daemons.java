package dev.tickwire.ui;

import dev.tickwire.sim.Background;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Makes the editor's background threads, none of which keeps it from quitting. */
public final class Daemons {
    private Daemons() {}

    /** A thread that takes jobs one after another. */
    public static ScheduledExecutorService single(String name) {
        return Executors.newSingleThreadScheduledExecutor(named(name, 0));
    }

    /** Lets a thread finish the jobs that it has, and waits at most so long for that. */
    public static void finish(ExecutorService thread, long seconds) {
        thread.shutdown();
        try {
            thread.awaitTermination(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException quitting) {
            Thread.currentThread().interrupt();
        }
    }

    /** @param stackBytes 0 for the JVM's usual size */
    static ThreadFactory named(String name, long stackBytes) {
        return job -> {
            Thread thread = new Thread(null, job, name, stackBytes);
            thread.setDaemon(true);
            Background.demote(thread);
            return thread;
        };
    }
}
