package dev.tickwire.check;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A parameter that is set before a wait and used after it, where a second firing can come in between and overwrite it. */
final class SharedParameters {
    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final Set<Hook> REPEATING =
            Set.of(Hook.TICK, Hook.HEARD, Hook.TIMER, Hook.TRIGGER, Hook.COLLISION, Hook.SPAWNED, Hook.SETTLED);

    private SharedParameters() {}

    static void run(Flow flow, List<Problem> found) {
        if (!flow.wiring.hasWiredParameter() || flow.wiring.pins.stream().noneMatch(Pin::passesLater)) {
            return;
        }
        double[] pace = new double[flow.visits().size()];
        Map<Node, Map<Pin, Visit>> lastSet = new HashMap<>();
        for (Visit visit : flow.visits()) {
            Visit before = visit.parent != null ? visit.parent : visit.resumes;
            pace[visit.time] = pace(visit.pin, before != null ? pace[before.time] : paceOfSource(visit.pin, flow));
            Visit wait = visit.resumes;
            if (visit.pin.isParameter()) {
                lastSet.computeIfAbsent(visit.pin.node, unused -> new LinkedHashMap<>())
                        .put(visit.pin, visit);
            } else if (visit.pin.isTrigger()
                    && wait != null
                    && lastSet.containsKey(visit.pin.node)
                    && overlaps(wait.pin.node, pace[wait.time])) {
                Collection<Visit> parameters =
                        lastSet.getOrDefault(visit.pin.node, new HashMap<>()).values();
                List<Visit> shared = parameters.stream()
                        .filter(set -> set.origin.equals(visit.origin) && !set.root.equals(visit.root) && varies(set))
                        .toList();
                shared.forEach(set -> found.add(problem(set, wait.pin.node)));
                shared.forEach(parameters::remove);
            }
        }
    }

    /** The least time between two firings of a pin that starts them. */
    private static double paceOfSource(Pin pin, Flow flow) {
        Node node = pin.node;
        if (pin.isInput) {
            return flow.at(pin).equals(Carried.of(ValueType.NOTHING)) ? NEVER : 0;
        }
        boolean repeats = node.isGames()
                || node.isSubgraph()
                || !Collections.disjoint(node.signature.hooks().keySet(), REPEATING);
        return repeats && node.constant(Steering.ONCE) != Bool.TRUE ? 0 : NEVER;
    }

    /** A Gate is taken to be the lock that keeps firings apart. */
    private static double pace(Pin pin, double before) {
        if (pin.isInput) {
            return before;
        }
        if (pin.node.isLoop() && !pin.name.equals("done")) {
            return 0;
        }
        return !pin.name.equals("out")
                ? before
                : switch (pin.node.type.name()) {
                    case "DoOnce", "Gate" -> NEVER;
                    case "Throttle", "Interval", "Debounce" -> Math.max(before, seconds(pin.node));
                    default -> before;
                };
    }

    private static boolean overlaps(Node wait, double pace) {
        return wait.is("Delay") && !wait.isWired("cancel") && pace < seconds(wait);
    }

    private static double seconds(Node node) {
        Value seconds = node.constant(Steering.SECONDS);
        return seconds == null ? NEVER : seconds.asNumber(0);
    }

    private static boolean varies(Visit parameter) {
        Node source = parameter.arc == null ? null : parameter.arc.from().node;
        return source != null && !source.is("Self") && !(source.is("Value") && source.constant(Steering.VALUE) != null);
    }

    private static Problem problem(Visit parameter, Node wait) {
        return Objects.requireNonNull(parameter.arc)
                .site()
                .problem(
                        Code.SHARED_PARAMETER,
                        parameter.pin.node + " gets its " + Spelling.quote(parameter.pin.name) + " before " + wait
                                + " and uses it afterwards. A second firing during the wait overwrites it. Keep it with Remember, and read it as a local.");
    }
}
