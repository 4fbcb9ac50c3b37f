package dev.tickwire.ui.tests;

import dev.tickwire.text.PlainText;
import dev.tickwire.ui.palette.PlaceCell;
import java.util.List;

/**
 * A line of the Tests panel, and what choosing it does.
 *
 * @param kind the row's style class
 * @param subject empty where it tells more of the scenario above
 */
record TestRow(String kind, String subject, String text, Runnable open) {
    PlaceCell.Told told() {
        return new PlaceCell.Told(kind, PlainText.of(subject), text, null, List.of());
    }
}
