package dev.tickwire.sim;

/**
 * The priority of all work but a window's own. The Linux image lowers it together with that of Java's compilers, so that neither
 * delays a frame, and neither starves the other. Threads hand it on to those that they start.
 */
public final class Background {
    private static final int PRIORITY = Integer.getInteger("tickwire.background", Thread.NORM_PRIORITY);

    private Background() {}

    @SuppressWarnings("ThreadPriorityCheck") // Only the pace of frames depends on it.
    public static void demote(Thread thread) {
        thread.setPriority(PRIORITY);
    }
}
