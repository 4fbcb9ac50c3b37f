package dev.tickwire.files;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Memory that is held back, so that there is room to tell the user once the rest has run out, and to save. */
public final class MemoryReserve {
    private static final int BYTES =
            (int) Math.min(24 << 20, Runtime.getRuntime().maxMemory() / 10);
    private static final int MOST_WAITS = 10;
    private static final long WAIT_MILLIS = 300;

    private static byte @Nullable [] held;

    private MemoryReserve() {}

    public static synchronized void hold() {
        held = new byte[BYTES];
    }

    /**
     * Makes room. Any thread may be the first to find the memory full, and the one that fills it would take the reserve
     * too, so this waits a little for that one to fail and let go. If it does, the reserve is held again for next time.
     */
    static synchronized void spend() {
        if (held == null) {
            return;
        }
        held = null;
        Runtime runtime = Runtime.getRuntime();
        for (int waits = 0; waits < MOST_WAITS; waits++) {
            LockSupport.parkNanos(WAIT_MILLIS * 1_000_000);
            System.gc();
            if (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() > 3L * BYTES) {
                hold();
                return;
            }
        }
    }
}
