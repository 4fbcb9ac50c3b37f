package dev.tickwire.cli;

/** What a command tells its caller. */
public final class ExitStatus {
    public static final int FINE = 0;
    /** Errors found, a script error, a failed test, a difference or a conflict. */
    public static final int FOUND = 1;
    /** Unreadable input or wrong usage. */
    public static final int UNUSABLE = 2;

    private ExitStatus() {}
}
