package dev.tickwire.ui.debug;

import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * How one row of any of the debugger's lists reads.
 *
 * @param lead a short column before the icon, such as the tick
 * @param note muted, after the title
 * @param badge at the right edge
 */
record Line(String lead, @Nullable Ikon icon, Tone tone, String title, String note, String badge, int indent) {
    /** A row's look, as a style class. */
    enum Tone {
        PLAIN,
        HEADING,
        DONE,
        RUNNING,
        WAITING,
        CHANGED,
        WARNING,
        ERROR
    }

    static Line of(@Nullable Ikon icon, Tone tone, String title, String note, String badge) {
        return new Line("", icon, tone, title, note, badge, 0);
    }

    static Line heading(String title) {
        return of(null, Tone.HEADING, title.toUpperCase(Locale.ROOT), "", "");
    }

    Line atTick(int tick) {
        return new Line(String.valueOf(tick), icon, tone, title, note, badge, indent);
    }

    Line badged(Tone look, String text) {
        return new Line(lead, icon, look, title, note, text, indent);
    }

    Line indented(int levels) {
        return new Line(lead, icon, tone, title, note, badge, levels);
    }

    Line worded(UnaryOperator<String> change) {
        return new Line(lead, icon, tone, change.apply(title), change.apply(note), change.apply(badge), indent);
    }

    /** All of it, for a tooltip and for screen readers. */
    String text() {
        return Stream.of(lead.isEmpty() ? "" : "tick " + lead, title, note, badge)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
