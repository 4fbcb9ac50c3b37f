package dev.tickwire.ui.debug.rows;

import dev.tickwire.runtime.Trace;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/**
 * How one row of any of the debugger's lists reads.
 *
 * @param lead a short column before the icon, such as the tick
 * @param note muted, after the title
 * @param badge at the right edge
 */
public record Line(String lead, @Nullable Ikon icon, Tone tone, String title, String note, String badge, int indent) {

    /** A row's look, as a pseudo-class. */
    public enum Tone {
        PLAIN,
        HEADING,
        DONE,
        RUNNING,
        WAITING,
        CHANGED,
        WARNING,
        ERROR
    }

    public static Line of(@Nullable Ikon icon, Tone tone, String title, String note, String badge) {
        return new Line("", icon, tone, title, note, badge, 0);
    }

    /** A step of a tick. */
    public static Line of(Trace.Kind kind, Tone tone, String title, String badge) {
        Ikon icon = switch (kind) {
            case INPUT -> Feather.ZAP;
            case ENGINE, WORLD -> Feather.BOX;
            case EVENT -> Feather.RADIO;
            case NODE, JOINT -> Feather.CORNER_LEFT_UP;
            case VARIABLE -> Feather.EDIT_2;
            case LOG -> Feather.MESSAGE_SQUARE;
            case OUTPUT -> Feather.LOG_OUT;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case ERROR -> Feather.ALERT_OCTAGON;
        };
        Tone fault = kind == Trace.Kind.ERROR ? Tone.ERROR : kind == Trace.Kind.WARNING ? Tone.WARNING : tone;
        return of(icon, tone == Tone.WAITING ? tone : fault, title, "", badge);
    }

    public Line atTick(int tick) {
        return new Line(String.valueOf(tick), icon, tone, title, note, badge, indent);
    }

    public Line indented(int levels) {
        return new Line(lead, icon, tone, title, note, badge, levels);
    }

    /** All of it, for a tooltip and for screen readers. */
    String text() {
        return Stream.of(lead.isEmpty() ? "" : "tick " + lead, title, note, badge)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
