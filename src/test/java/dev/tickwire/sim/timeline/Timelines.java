package dev.tickwire.sim.timeline;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.replay.RunPosition;

/** Sets up timelines for tests. */
final class Timelines {
    private Timelines() {}

    static Timeline of(Runs level) {
        return of(level.program(), Scenario.IDLE.withPhysics(false));
    }

    static Timeline of(Program program, Scenario scenario) {
        return new Timeline(program, scenario, tick -> true);
    }

    static Timeline sample(String name) {
        return of(Runs.of(SampleFiles.level(name)).program(), SampleFiles.scenario(name));
    }

    static Moment at(Timeline timeline, int tick) {
        timeline.goTo(RunPosition.endOf(tick));
        return timeline.moment();
    }

    static Value variable(Moment moment, String name) {
        return moment.state().variables().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    /** Adds 1 to {@code n} in every tick, and emits it. */
    static Runs counting() {
        return Runs.level()
                .settings("{'variables': {'n': 0}}")
                .entity(
                        "A",
                        Graphs.graph()
                                .node("tick", "OnTick")
                                .node("up", "Increment", "{'name': 'n'}")
                                .node("send", "Emit", "{'name': 'counted', 'data': {'$expr': 'vars.n'}}")
                                .chain("tick", "up", "send"));
    }
}
