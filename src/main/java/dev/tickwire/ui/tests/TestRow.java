package dev.tickwire.ui.tests;

/** A line of the Tests panel, and what choosing it does. */
record TestRow(Kind kind, String text, String detail, Runnable open) {

    enum Kind {
        NOT_RUN,
        PASSED,
        FAILED,
        FAILURE,
        REFUSAL,
        WARNING,
        NEVER_RAN
    }
}
