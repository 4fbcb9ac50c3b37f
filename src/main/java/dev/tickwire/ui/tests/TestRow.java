package dev.tickwire.ui.tests;

import org.kordamp.ikonli.feather.Feather;

/** A line of the Tests panel, and what choosing it does. */
record TestRow(Kind kind, String text, String detail, Runnable open) {

    enum Kind {
        NOT_RUN(Feather.FILM),
        PASSED(Feather.CHECK_CIRCLE),
        FAILED(Feather.X_CIRCLE),
        /** Why the scenario above did not pass. */
        FAILURE(Feather.CORNER_DOWN_RIGHT),
        WARNING(Feather.ALERT_TRIANGLE),
        NEVER_RAN(Feather.EYE_OFF);

        final Feather icon;

        Kind(Feather icon) {
            this.icon = icon;
        }
    }
}
