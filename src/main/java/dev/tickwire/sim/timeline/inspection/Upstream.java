package dev.tickwire.sim.timeline.inspection;

import com.google.common.collect.Multimaps;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Observer;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nodes that lead to some others. As an observer it finds the last run of the nearest of them that has run. */
final class Upstream implements Observer {

    private final RunPosition upTo;
    private final Map<NodeSite, Integer> linksAway = new HashMap<>();
    private final Set<String> entities = new HashSet<>();

    /** The outputs that the nearest has fired since that run. */
    private final Set<String> fired = new LinkedHashSet<>();

    private int distance = Integer.MAX_VALUE;
    private @Nullable NodeSite nearest;
    private RunPosition lastRun = RunPosition.START;

    Upstream(Replayer replayer, Predicate<LiveNode> sought, RunPosition upTo) {
        this.upTo = upTo;
        String level = replayer.programAt(upTo).level();
        // The level may be left later in the tick.
        replayer.seek(upTo.tick() - (replayer.simulation().program().level().equals(level) ? 0 : 1));
        replayer.simulation().run().entities().all().stream()
                .flatMap(entity -> entity.behaviours().stream())
                .filter(behaviour -> behaviour.nodes().stream().anyMatch(sought))
                .forEach(behaviour -> measure(behaviour, sought));
    }

    private void measure(Behaviour behaviour, Predicate<LiveNode> sought) {
        entities.add(behaviour.owner().name());
        var linksTo = Multimaps.index(
                behaviour.plan().graph().links(), link -> link.to().node());
        List<LiveNode> ring = behaviour.nodes().stream().filter(sought).toList();
        for (int links = 0; !ring.isEmpty(); links++) {
            List<LiveNode> outer = new ArrayList<>();
            for (LiveNode node : ring) {
                if (linksAway.putIfAbsent(NodeSite.of(node), links) == null) {
                    linksTo.get(node.index()).forEach(link -> outer.add(behaviour.node(link.from())));
                }
            }
            ring = outer;
        }
    }

    /** The sought ones are among them. */
    Set<NodeSite> nodes() {
        return linksAway.keySet();
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        LiveNode node = step.node();
        if (node == null
                || !entities.contains(node.owner().name())
                || cursor.position().compareTo(upTo) > 0) {
            return;
        }
        NodeSite site = cursor.site(node);
        Integer away = linksAway.get(site);
        if (step instanceof Trace.PinFired output && site.equals(nearest)) {
            fired.add(output.pin());
        } else if (step.kind() == Trace.Kind.NODE && away != null && away <= distance) {
            distance = away;
            nearest = site;
            lastRun = cursor.position();
            fired.clear();
        }
    }

    /** The start of the run if none has run. */
    RunPosition lastRun() {
        return lastRun;
    }

    /** A sentence on where the firings ended; null if none has run. */
    @Nullable
    String ending() {
        String outputs = fired.isEmpty() ? "nothing then" : String.join(", ", fired);
        return nearest == null
                ? null
                : "The nearest node before it that has is " + nearest.title() + ", which fired " + outputs + ".";
    }
}
