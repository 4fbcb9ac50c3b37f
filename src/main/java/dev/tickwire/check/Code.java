package dev.tickwire.check;

import java.util.Locale;

/** The kinds of problem. Scripts depend on their labels, so these never change. */
public enum Code {
    LOAD_FAILS(Severity.ERROR),
    TOO_LARGE(Severity.ERROR),
    DUPLICATE_KEY(Severity.ERROR),
    MERGE_CONFLICT(Severity.ERROR),
    WRONG_TYPE(Severity.ERROR),
    MISSING_KEY(Severity.ERROR),
    MISSPELLED_KEY(Severity.ERROR),
    BODY_NOT_STATIC(Severity.ERROR),
    UNKNOWN_EVENT(Severity.ERROR),
    EVENT_NEVER_FIRES(Severity.ERROR),
    NO_ENTRY(Severity.ERROR),
    DUPLICATE_ID(Severity.ERROR),
    DANGLING_LINK(Severity.ERROR),
    DANGLING_TERMINAL(Severity.ERROR),
    UNKNOWN_PIN(Severity.ERROR),
    MISSING_SETTING(Severity.ERROR),
    BAD_SETTING(Severity.ERROR),
    BAD_EXPRESSION(Severity.ERROR),
    WRONG_VALUE(Severity.ERROR),
    NOT_AN_ENTITY(Severity.ERROR),
    ENDLESS_CYCLE(Severity.ERROR),
    LINKS_AFTER_DISPOSE(Severity.ERROR),
    DELAY_AFTER_REMOVAL(Severity.ERROR),
    SUBGRAPH_LOOP(Severity.ERROR),
    UNKNOWN_BLUEPRINT(Severity.ERROR),
    UNKNOWN_TEMPLATE(Severity.ERROR),
    UNDECLARED_VARIABLE(Severity.ERROR),
    UNKNOWN_CHOICE(Severity.ERROR),
    UNSET_LOCAL(Severity.ERROR),
    RESERVED_EVENT(Severity.ERROR),
    BAD_PARENTS(Severity.ERROR),
    CANNOT_PRESENT(Severity.ERROR),
    BAD_PROJECT(Severity.ERROR),
    LIBRARY_CLASH(Severity.ERROR),
    LIBRARY_ERROR(Severity.ERROR),
    UNKNOWN_LEVEL(Severity.ERROR),

    UNKNOWN_KEY(Severity.WARNING),
    NULL_VALUE(Severity.WARNING),
    OBSOLETE_KEY(Severity.WARNING),
    OBSOLETE_CLASS(Severity.WARNING),
    UNDECLARED_CLASS(Severity.WARNING),
    UNDECLARED_NODE_TYPE(Severity.WARNING),
    UNDECLARED_EVENT(Severity.WARNING),
    UNDECLARED_PIN(Severity.WARNING),
    UNKNOWN_SETTING(Severity.WARNING),
    EXPRESSION_AS_TEXT(Severity.WARNING),
    DUPLICATE_LINK(Severity.WARNING),
    UNREACHABLE_NODE(Severity.WARNING),
    NO_CONTACT(Severity.WARNING),
    BACK_ENDS_DIFFER(Severity.WARNING),
    PLAYER_IN_METRES(Severity.WARNING),
    CANNOT_MOVE(Severity.WARNING),
    PLAYER_HELD(Severity.WARNING),
    REMOVED_FIRST(Severity.WARNING),
    UNUSED_BLUEPRINT(Severity.WARNING),
    LINK_CYCLE(Severity.WARNING),
    LATE_PARAMETER(Severity.WARNING),
    SHARED_PARAMETER(Severity.WARNING),
    LINKS_AFTER_POSSIBLE_DISPOSE(Severity.WARNING),
    DELAY_WHILE_REMOVED(Severity.WARNING),
    NEVER_HEARD(Severity.WARNING),
    NEVER_SENT(Severity.WARNING),
    LONG_CASCADE(Severity.WARNING),
    UNKNOWN_NAME(Severity.WARNING),
    UNUSED_OVERRIDE(Severity.WARNING),
    HIDES_PROJECT_NAME(Severity.WARNING),
    NOT_SHARED(Severity.WARNING),
    NEEDS_PROJECT(Severity.WARNING),
    NEEDS_LEVEL(Severity.WARNING);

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
