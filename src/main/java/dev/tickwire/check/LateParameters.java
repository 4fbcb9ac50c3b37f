package dev.tickwire.check;

import dev.tickwire.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter that arrives after its node has run, in the same firing, so that the node always uses the value before. */
final class LateParameters {
    private LateParameters() {}

    static void run(Flow flow, List<Problem> found) {
        if (!flow.wiring.hasWiredParameter()) {
            return;
        }
        @Nullable Visit[] lastTrigger = new Visit[flow.wiring.reading.nodes.size()];
        @Nullable Visit[] lastSet = new Visit[flow.wiring.pins.size()];
        Map<Visit, List<Problem>> lateFor = new LinkedHashMap<>();
        for (Visit visit : flow.visits()) {
            if (visit.pin.isTrigger()) {
                Visit before = lastTrigger[visit.pin.node.index];
                lastTrigger[visit.pin.node.index] = visit;
                if (inOneFiring(before, visit)) {
                    lateFor.remove(before);
                }
            } else if (visit.pin.isParameter()) {
                Visit trigger = lastTrigger[visit.pin.node.index];
                boolean wasSet = inOneFiring(lastSet[visit.pin.number], visit);
                lastSet[visit.pin.number] = visit;
                if (trigger != null && !wasSet && inOneFiring(trigger, visit) && follows(visit, trigger)) {
                    lateFor.computeIfAbsent(trigger, unused -> new ArrayList<>())
                            .add(problem(visit, trigger));
                }
            }
        }
        lateFor.values().forEach(found::addAll);
    }

    private static boolean inOneFiring(@Nullable Visit earlier, Visit later) {
        return earlier != null && earlier.root.equals(later.root);
    }

    /** A node that feeds its own parameter means to use it next time, and the two sides of a choice exclude each other. */
    private static boolean follows(Visit parameter, Visit trigger) {
        Visit fork = parameter.forkFrom(trigger);
        return !fork.equals(trigger) && (!fork.pin.isInput || fork.pin.node.alwaysFires() || fork.pin.node.isLoop());
    }

    private static Problem problem(Visit parameter, Visit trigger) {
        Pin.Arc late = parameter.branchAfter(trigger).arc;
        Pin.Arc early = trigger.branchAfter(parameter.forkFrom(trigger)).arc;
        return Objects.requireNonNull(parameter.arc)
                .site()
                .problem(
                        Code.LATE_PARAMETER,
                        parameter.pin.node + " gets its " + Spelling.quote(parameter.pin.name)
                                + " only after it has run, so it uses the value from before.",
                        late == null || early == null
                                ? null
                                : late.site().move("Fire the parameter first", early.index()));
    }
}
