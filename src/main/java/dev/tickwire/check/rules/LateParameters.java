package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.Visit;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter that arrives after its node has run, in the same firing, so that the node always uses the value before. */
final class LateParameters {

    private LateParameters() {}

    static void check(BuiltGraph graph) {

        Map<BuiltNode, Visit> lastTrigger = new HashMap<>();
        Map<BuiltPin, Visit> lastSet = new HashMap<>();
        Map<Visit, List<Visit>> lateFor = new LinkedHashMap<>();
        for (Visit visit : graph.visits) {
            if (visit.pin.isTrigger()) {
                Visit before = lastTrigger.put(visit.pin.node, visit);
                if (inOneFiring(before, visit)) {
                    lateFor.remove(before);
                }
            } else if (visit.pin.isParameter()) {
                Visit trigger = lastTrigger.get(visit.pin.node);
                boolean wasSet = inOneFiring(lastSet.put(visit.pin, visit), visit);
                if (trigger != null && !wasSet && inOneFiring(trigger, visit) && follows(visit, trigger)) {
                    lateFor.computeIfAbsent(trigger, unused -> new ArrayList<>())
                            .add(visit);
                }
            }
        }
        lateFor.forEach((trigger, parameters) -> parameters.forEach(parameter -> report(parameter, trigger)));
    }

    private static boolean inOneFiring(@Nullable Visit earlier, Visit later) {
        return earlier != null && earlier.root.equals(later.root);
    }

    /** A node that feeds its own parameter means to use it next time, and the two sides of a choice exclude each other. */
    private static boolean follows(Visit parameter, Visit trigger) {
        Visit fork = parameter.forkFrom(trigger);
        BuiltNode node = fork.pin.node;
        return !fork.equals(trigger) && (!fork.pin.isInput || node.alwaysFires || node.type.does(Trait.LOOPS));
    }

    private static void report(Visit parameter, Visit trigger) {
        BuiltLink late = parameter.branchAfter(trigger).link;
        BuiltLink early = trigger.branchAfter(parameter.forkFrom(trigger)).link;
        Fix fix =
                late == null || early == null ? null : late.location().move("Fire the parameter first", early.index());
        String message = parameter.pin.node + " gets its " + quote(parameter.pin.name)
                + " only after it has run, so it uses the value from before.";
        Objects.requireNonNull(parameter.link).location().report(Code.LATE_PARAMETER, message, fix);
    }
}
