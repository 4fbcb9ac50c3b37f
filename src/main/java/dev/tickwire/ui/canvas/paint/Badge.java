package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Point;
import java.util.List;
import javafx.scene.text.TextAlignment;

/**
 * What the canvas shows of a node's or link's problems.
 *
 * @param count of the problems other than being unreachable, for which a node is dimmed instead
 */
record Badge(int count, boolean isError, boolean isUnreachable) {
    static final Badge NONE = new Badge(0, false, false);

    /** @param problems with the errors first */
    static Badge of(List<Problem> problems) {
        if (problems.isEmpty()) {
            return NONE;
        }
        int count = (int) problems.stream()
                .filter(problem -> problem.code() != Code.UNREACHABLE_NODE)
                .count();
        return new Badge(count, problems.get(0).isError(), count < problems.size());
    }

    void paint(Pen pen, Point centre) {
        if (count > 0) {
            pen.disc(centre, 9.5, pen.colour(Ink.GROUND));
            pen.disc(centre, 8, pen.colour(isError ? Ink.ERROR : Ink.WARNING));
            String text = count > 1 && count < 10 ? String.valueOf(count) : "!";
            pen.text(text, centre, TextAlignment.CENTER, Typeface.TITLE, pen.colour(Ink.ON_BADGE));
        }
    }
}
