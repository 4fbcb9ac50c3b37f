package dev.tickwire.sim.expect;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.Vocabulary;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Which level a scenario's run is in at each tick, and so which levels its steps and expectations are about. */
public final class Itinerary {
    /** From the end of each tick in which the run changes level; under -1, the first. */
    private final NavigableMap<Integer, String> arrivals = new TreeMap<>();

    private final int lastTick;

    /** Runs the scenario, unless its level leads to no other. */
    public Itinerary(Program first, Scenario scenario) {
        lastTick = scenario.ticks();
        arrivals.put(-1, first.level());
        if (new Vocabulary(first).like(Mention.of(NameKind.LEVEL, "")).size() > 1) {
            scenario.play(first, lastTick, Tracer.NONE, simulation -> {
                if (!simulation.program().level().equals(arrivals.lastEntry().getValue())) {
                    arrivals.put(simulation.lastTick(), simulation.program().level());
                }
            });
        }
    }

    /** One for a step or a condition. Something that is to happen may do so in any level that the run is in at the time. */
    public Set<String> levelsOf(Class<?> kind, Obj entry) {
        int tick = (int) entry.get("tick").asNumber(lastTick);
        String before = arrivals.lowerEntry(tick).getValue();
        String after = arrivals.floorEntry(tick).getValue();
        if (!Occurrence.class.isAssignableFrom(kind)) {
            return Set.of(Step.class.isAssignableFrom(kind) ? before : after);
        }
        return Set.copyOf(entry.has("tick") ? List.of(before, after) : arrivals.values());
    }
}
