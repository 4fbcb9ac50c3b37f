package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Cause;
import dev.tickwire.sim.timeline.Difference;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What has been found out about the run, and stays on show until it is dismissed or the run changes. */
final class Findings {
    /** What the last edit changed in the run; null if nothing. */
    final ObjectProperty<@Nullable Difference> difference = new SimpleObjectProperty<>();

    /** The answer to the last "Why?", latest cause first; null if none is on show. */
    final ObjectProperty<@Nullable List<Cause>> causes = new SimpleObjectProperty<>();

    void clear() {
        difference.set(null);
        causes.set(null);
    }
}
