package dev.tickwire.runtime.expr;

/** Text that is no expression. The message gives the column and what was expected there. */
public final class SyntaxError extends RuntimeException {

    private final int column;

    SyntaxError(int offset, String problem) {
        super("column " + (offset + 1) + ": " + problem, null, false, false);
        this.column = offset + 1;
    }

    /** Counted from 1. */
    public int column() {
        return column;
    }
}
