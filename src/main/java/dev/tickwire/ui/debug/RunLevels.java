package dev.tickwire.ui.debug;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Programs;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Which of a window's levels its run starts in, and which it is in at a tick. The user may look at another meanwhile. */
final class RunLevels {
    private final Editing editing;
    private OpenFile start;

    RunLevels(Editing editing) {
        this.editing = editing;
        start = editing.played().get();
    }

    OpenFile start() {
        return start;
    }

    void startIn(OpenFile level) {
        start = level;
        editing.play(level);
    }

    /** That of the first level as the files are now, to be made on any thread. */
    Supplier<Program> program() {
        Programs all = editing.programs();
        String name = start.name();
        return () -> all.startingIn(name);
    }

    /** The file of a level that the run speaks of. */
    OpenFile named(String level) {
        return Objects.requireNonNullElse(editing.levelNamed(level), start);
    }

    OpenFile at(Moment moment) {
        return moment.hasStarted() ? named(moment.state().level()) : start;
    }

    /** Tells, on any thread, whether the inputs of a tick go to a level that sees this file. */
    IntPredicate ticksOf(OpenFile file, Overview run) {
        NavigableMap<Integer, Boolean> sees = new TreeMap<>(Map.of(-1, start.equals(file)));
        run.arrivals()
                .forEach(arrival ->
                        sees.put(arrival.tick(), named(arrival.level()).equals(file)));
        return file.role() == OpenFile.Role.LEVEL
                ? tick -> Objects.requireNonNull(sees.lowerEntry(tick)).getValue()
                : tick -> true;
    }
}
