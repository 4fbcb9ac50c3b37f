package dev.tickwire.ui.canvas.paint;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.FeatherIkonHandler;

/** A font of the canvas, which measures text from the remembered width of each character. */
public final class Typeface {
    public static final Typeface TITLE = new Typeface(FontWeight.BOLD, 12);
    public static final Typeface BODY = new Typeface(FontWeight.NORMAL, 11.5);
    public static final Typeface SMALL = new Typeface(FontWeight.BOLD, 9.5);
    public static final Typeface DISTANT = new Typeface(FontWeight.BOLD, 19);
    static final Typeface DISTANT_BODY = new Typeface(FontWeight.NORMAL, 19);
    public static final Typeface COMMENT = new Typeface(FontWeight.BOLD, 15);

    /** The font in which each Feather icon is a character. */
    static final Typeface ICONS = new Typeface(
            Font.loadFont(new FeatherIkonHandler().getFontResource().toExternalForm(), 13));

    private static final String ELLIPSIS = "…";

    private final Text ruler = new Text();
    private final Map<Integer, Double> widths = new HashMap<>();

    private Typeface(FontWeight weight, double size) {
        this(Font.font(Font.getDefault().getFamily(), weight, size));
    }

    private Typeface(Font font) {
        ruler.setFont(font);
    }

    Font font() {
        return ruler.getFont();
    }

    public double width(String text) {
        double width = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            width += width(text.codePointAt(at));
        }
        return width;
    }

    /** As much of a text's first line as fits, with an ellipsis for the rest. */
    public String fitted(String text, double room) {
        double used = 0;
        int fitsWithEllipsis = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (used + width(ELLIPSIS.charAt(0)) <= room) {
                fitsWithEllipsis = at;
            }
            used += width(text.codePointAt(at));
            if (used > room || text.charAt(at) == '\n') {
                return text.substring(0, fitsWithEllipsis) + ELLIPSIS;
            }
        }
        return text;
    }

    private double width(int codePoint) {
        return widths.computeIfAbsent(codePoint, this::measure);
    }

    private double measure(int codePoint) {
        ruler.setText(Character.toString(codePoint));
        return ruler.getLayoutBounds().getWidth();
    }
}
