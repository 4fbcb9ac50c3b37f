package dev.tickwire.ui.debug;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.Bus;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.Outline;
import dev.tickwire.sim.timeline.Position;
import dev.tickwire.sim.timeline.Report;
import java.util.Locale;

/** The position on show, in words. */
final class Readout {
    private Readout() {}

    static String of(Report report) {
        Moment moment = report.moment();
        Position position = moment.position();
        if (!moment.hasStarted()) {
            return report.refusal().isEmpty() ? "not started" : "cannot load";
        }
        String tick = "tick " + position.tick();
        if (position.isEnd()) {
            return tick + " · " + String.format(Locale.ROOT, "%.2f s", position.tick() * Simulation.TICK_SECONDS);
        }
        int round = 0;
        for (Outline.Stage stage : moment.outline().stages()) {
            round = stage.round() > 0 && stage.happenings().get(0).position().compareTo(position) <= 0
                    ? stage.round()
                    : round;
        }
        return tick + " · "
                + (round == 0
                        ? "mid-tick"
                        : round > Bus.ROUNDS
                                ? "dropping"
                                : "round " + round + " of " + moment.outline().rounds());
    }

    static String ofRefusal(Report report) {
        return "The level cannot run. " + Phrases.capitalised(report.refusal());
    }
}
