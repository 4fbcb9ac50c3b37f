package dev.tickwire.check;

import java.util.Locale;

/** The kinds of problem. Scripts depend on their labels, so these never change. */
public enum Code {
    LOAD_FAILS(Severity.ERROR),
    DANGLING_LINK(Severity.ERROR),
    UNREACHABLE_NODE(Severity.WARNING);

    private final Severity severity;

    Code(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }

    /** Such as {@code dangling-link}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
