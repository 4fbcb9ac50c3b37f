package dev.tickwire.ui.debug.rows;

import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something that can be done with a row. A row's first command is what a double click or Enter does. */
public record Command(Ikon icon, String label, Runnable run) {

    public static Command goTo(Runnable jump) {
        return new Command(Feather.CLOCK, "Go to this moment", jump);
    }

    public static Command why(Debugger debugger, Function<Inquiry, Explanation> question) {
        return new Command(Feather.HELP_CIRCLE, "Why?", () -> debugger.why(question));
    }

    public static Command toggling(Debugger debugger, Breakpoint breakpoint) {
        String verb = debugger.marks().get().find(breakpoint).isPresent() ? "Remove" : "Add";
        return new Command(
                Feather.OCTAGON,
                verb + " breakpoint: " + breakpoint.label(),
                () -> debugger.mark(marks -> marks.toggling(List.of(breakpoint))));
    }

    public MenuItem menuItem() {
        return Views.menuItem(label, new FontIcon(icon), run);
    }
}
