package dev.tickwire.cli;

/** What a command tells its caller. */
final class ExitStatus {
    static final int FINE = 0;
    /** Errors found, a script error, a failed test or a difference. */
    static final int FOUND = 1;
    /** Unreadable input or wrong usage. */
    static final int UNUSABLE = 2;

    private ExitStatus() {}
}
