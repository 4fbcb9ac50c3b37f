package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.quote;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLink;
import dev.tickwire.check.analysis.BuiltNode;
import dev.tickwire.check.analysis.BuiltPin;
import dev.tickwire.check.analysis.PossibleValues;
import dev.tickwire.check.analysis.Visit;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A parameter that is set before a wait and used after it, where a second firing can come in between and overwrite it. */
final class SharedParameters {

    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final Set<Hook> REPEATING =
            Set.of(Hook.TICK, Hook.HEARD, Hook.TIMER, Hook.TRIGGER, Hook.COLLISION, Hook.SPAWNED, Hook.SETTLED);

    private SharedParameters() {}

    static void check(BuiltGraph graph) {
        double[] pace = new double[graph.visits.size()];
        Map<BuiltNode, Map<BuiltPin, Visit>> lastSet = new HashMap<>();
        for (Visit visit : graph.visits) {
            Visit before = visit.parent != null ? visit.parent : visit.resumes;
            pace[visit.time] = pace(visit.pin, before != null ? pace[before.time] : paceOfSource(visit.pin));
            Visit wait = visit.resumes;
            Map<BuiltPin, Visit> parameters = lastSet.computeIfAbsent(visit.pin.node, unused -> new LinkedHashMap<>());
            if (visit.pin.isParameter()) {
                parameters.put(visit.pin, visit);
            } else if (visit.pin.isTrigger() && wait != null && overlaps(wait.pin.node, pace[wait.time])) {
                for (Visit set : List.copyOf(parameters.values())) {
                    if (set.origin.equals(visit.origin)
                            && !set.root.equals(visit.root)
                            && set.link != null
                            && varies(set.link.from().node)) {
                        report(set.link, wait.pin.node);
                        parameters.remove(set.pin);
                    }
                }
            }
        }
    }

    /** The least time between two firings of a pin that starts them. */
    private static double paceOfSource(BuiltPin pin) {
        BuiltNode node = pin.node;
        if (pin.isInput) {
            return pin.carries().equals(PossibleValues.of(ValueType.NOTHING)) ? NEVER : 0;
        }
        boolean repeats = node.isGames()
                || node.nestedName != null
                || !Collections.disjoint(node.signature.hooks().keySet(), REPEATING);
        return repeats && node.constant(Trait.HEARS_ONCE) != Bool.TRUE ? 0 : NEVER;
    }

    /** A node that locks is taken to be there to keep firings apart. */
    private static double pace(BuiltPin pin, double before) {
        BuiltNode node = pin.node;
        if (node.type.does(Trait.LOOPS) && !pin.isInput && !pin.passes()) {
            return 0;
        }
        if (!pin.isFirstOutput()) {
            return before;
        }
        boolean once = node.type.does(Trait.LIMITS)
                && node.type.settingFor(Trait.LIMITS).isEmpty();
        if (once || node.type.does(Trait.LOCKS)) {
            return NEVER;
        }
        return node.type.does(Trait.PACES) ? Math.max(before, seconds(node, Trait.PACES)) : before;
    }

    private static boolean overlaps(BuiltNode wait, double pace) {
        return wait.type.does(Trait.DELAYS) && !wait.inputs.containsKey("cancel") && pace < seconds(wait, Trait.DELAYS);
    }

    private static double seconds(BuiltNode node, Trait trait) {
        Value seconds = node.constant(trait);
        return seconds == null ? NEVER : seconds.asNumber(0);
    }

    private static boolean varies(BuiltNode source) {
        return !source.type.does(Trait.GIVES_OWNER) && source.constant(Trait.GIVES) == null;
    }

    private static void report(BuiltLink parameter, BuiltNode wait) {
        String message = parameter.to().node + " gets its " + quote(parameter.to().name) + " before " + wait
                + " and uses it afterwards. A second firing during the wait overwrites it. Keep it with Remember, and read it as a local.";
        parameter.location().report(Code.SHARED_PARAMETER, message);
    }
}
