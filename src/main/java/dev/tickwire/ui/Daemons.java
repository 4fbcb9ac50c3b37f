package dev.tickwire.ui;

import java.util.concurrent.ThreadFactory;

/** Makes the editor's background threads, none of which keeps it from quitting. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return named(name, 0);
    }

    /** @param stackBytes 0 for the JVM's usual size */
    static ThreadFactory named(String name, long stackBytes) {
        return job -> {
            Thread thread = new Thread(null, job, name, stackBytes);
            thread.setDaemon(true);
            return thread;
        };
    }
}
