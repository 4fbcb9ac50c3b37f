package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions about a run as seen from one position, by replaying it. Chains of causes come latest first. */
public final class Inquiry {
    public static final int MOST_FOUND = 10_000;

    private final Replayer replayer;
    private final Search search;
    private final Absences absences;
    private final Position position;
    private final int horizon;

    Inquiry(Replayer replayer, Recording recording, Position position) {
        this.replayer = replayer;
        this.search = new Search(replayer);
        this.position = position;
        this.horizon = recording.horizon();
        this.absences = new Absences(replayer, recording);
    }

    /** Why the step at a position happened. */
    public List<Cause> why(Position step) {
        if (step.isEnd()) {
            return List.of(Cause.remark(step, "Nothing is running. Step to a node or an event, or ask why of one."));
        }
        Stream<Cause> misses = replayer.outline(step.tick()).happenings().stream()
                .filter(event -> event.position().equals(step))
                .flatMap(event -> event.receivers().stream()
                        .filter(each -> each.fate() == Receiver.Fate.REMOVED)
                        .limit(1)
                        .map(each -> Cause.remark(step, Absences.missed(event, each))));
        return Stream.concat(misses, CauseChain.of(replayer, step).stream()).toList();
    }

    /** Why a receiver had its turn, or why it missed it. */
    public List<Cause> why(Happening event, Receiver receiver) {
        return switch (receiver.fate()) {
            case HEARD -> why(new Position(event.position().tick(), receiver.step()));
            case REMOVED -> absences.whyMissed(event, receiver);
            case UNSUBSCRIBED, NOT_REACHED -> why(event.position());
        };
    }

    public List<Cause> why(LogLine line) {
        return why(search.of(line));
    }

    /** What started a timer. */
    public List<Cause> why(RunState.Timer timer) {
        return CauseChain.of(replayer, timer.ticket());
    }

    /** Why a variable has its value. */
    public List<Cause> why(RunState.Variable variable) {
        Position changed = search.previous(
                position.inclusive(),
                (step, cursor) -> step instanceof Trace.Restarted
                        || (step instanceof Trace.VariableChanged change
                                && change.name().equals(variable.name())
                                && change.scope().id().equals(variable.scope())),
                tick -> true);
        List<Cause> last = changed == null
                ? List.of(
                        Cause.remark(position, variable.name() + " still has its first value: nothing has changed it."))
                : why(changed);
        return with(last, missedBefore(node -> writes(node, variable), changed));
    }

    private static boolean writes(LiveNode node, RunState.Variable variable) {
        Setting name = node.plan().signature().naming(Naming.Subject.VARIABLE, Naming.Use.WRITES);
        return name != null
                && variable.name()
                        .equals(node.plan().source().settings().get(name.name()).asText())
                && (variable.entity() == null
                        || variable.entity().equals(node.owner().name()));
    }

    /** The first event since a position that a node leading to the sought ones missed, and why. */
    private List<Cause> missedBefore(Predicate<LiveNode> sought, @Nullable Position since) {
        replayer.seek(position.tick());
        Set<Site> leading = new HashSet<>();
        for (LiveEntity entity : replayer.simulation().run().entities().all()) {
            for (Behaviour behaviour : entity.behaviours()) {
                if (behaviour.nodes().stream().anyMatch(sought)) {
                    linksAway(behaviour, sought)
                            .keySet()
                            .forEach(node ->
                                    leading.add(Site.of(behaviour.nodes().get(node))));
                }
            }
        }
        return absences.firstMissed(leading, Objects.requireNonNullElse(since, Position.START), position);
    }

    /** An answer with the remarks of another, and with its chain too if it has none of its own. */
    private static List<Cause> with(List<Cause> answer, List<Cause> other) {
        boolean hasChain = answer.stream().anyMatch(each -> each.kind() != Cause.Kind.REMARK);
        return Stream.concat(
                        answer.stream(), other.stream().filter(each -> !hasChain || each.kind() == Cause.Kind.REMARK))
                .toList();
    }

    /** Why a node last ran; or if it never has, where the firings that could lead to it ended. */
    public List<Cause> why(Instance instance, String node) {
        List<String> inside = new ArrayList<>(instance.path());
        inside.add(node);
        Predicate<LiveNode> sought = each -> instance.isIn(each.behaviour())
                && ((each.plan().source().id().equals(node)
                                && each.scopePlan().path().equals(instance.path()))
                        || Collections.indexOfSubList(each.scopePlan().path(), inside) == 0);
        Position ran = search.previous(
                position.inclusive(),
                (step, cursor) -> step instanceof Trace.NodeRun run && sought.test(run.node()),
                tick -> true);
        return ran != null ? with(why(ran), missedBefore(sought, ran)) : whyNot(instance, node, sought);
    }

    private List<Cause> whyNot(Instance instance, String node, Predicate<LiveNode> sought) {
        Program program = replayer.program();
        String never = Words.ofNode(
                        program.content(),
                        program.catalog(),
                        Objects.requireNonNullElse(instance.blueprint(), ""),
                        node)
                + " has not run on " + instance.label();
        replayer.seek(position.tick());
        LiveEntity entity = position.tick() < 0
                ? null
                : replayer.simulation().run().entities().find(instance.entity());
        Behaviour behaviour = entity == null
                ? null
                : entity.behaviours().stream()
                        .filter(instance::isIn)
                        .findFirst()
                        .orElse(null);
        Map<Integer, Integer> distances = behaviour == null ? Map.of() : linksAway(behaviour, sought);
        Nearest nearest = new Nearest(instance, distances);
        for (int tick = 0; tick <= position.tick() && !distances.isEmpty(); tick++) {
            replayer.play(tick, nearest);
        }
        List<Cause> missed = missedBefore(sought, nearest.ran);
        List<Cause> absence = missed.isEmpty() ? absences.whyAbsent(instance.entity(), position) : missed;
        if (nearest.ran == null) {
            return Cause.remarking(
                    position,
                    never + (missed.isEmpty() ? ", and neither has any node that leads to it." : "."),
                    absence);
        }
        String ending =
                nearest.fired.isEmpty() ? "fired nothing then." : "fired " + String.join(", ", nearest.fired) + ".";
        String remark = never + ". The nearest node before it that has is " + nearest.label + ", which " + ending;
        return with(Cause.remarking(position, remark, why(nearest.ran)), absence);
    }

    /** For each node that leads to the sought ones, by index, the number of links between. */
    private static Map<Integer, Integer> linksAway(Behaviour behaviour, Predicate<LiveNode> sought) {
        Map<Integer, List<Integer>> sources = new HashMap<>();
        behaviour
                .plan()
                .graph()
                .links()
                .forEach(link -> sources.computeIfAbsent(link.to().node(), unused -> new ArrayList<>())
                        .add(link.from().node()));
        Map<Integer, Integer> distances = new HashMap<>();
        List<Integer> ring =
                behaviour.nodes().stream().filter(sought).map(LiveNode::index).toList();
        for (int distance = 0; !ring.isEmpty(); distance++) {
            List<Integer> outer = new ArrayList<>();
            for (int node : ring) {
                if (distances.putIfAbsent(node, distance) == null) {
                    outer.addAll(sources.getOrDefault(node, List.of()));
                }
            }
            ring = outer;
        }
        return distances;
    }

    /** Finds the last run of the nearest node that has run, and the outputs that it fired from then on. */
    private final class Nearest implements Observer {
        private final Instance instance;
        private final Map<Integer, Integer> distances;
        private final Set<String> fired = new LinkedHashSet<>();
        private int distance = Integer.MAX_VALUE;
        private int index = -1;
        private String label = "";
        private @Nullable Position ran;

        Nearest(Instance instance, Map<Integer, Integer> distances) {
            this.instance = instance;
            this.distances = distances;
        }

        @Override
        public void see(Trace step, Cursor cursor) {
            LiveNode node = step instanceof Trace.PinFired || step instanceof Trace.NodeRun ? step.node() : null;
            if (node == null
                    || !instance.isIn(node.behaviour())
                    || cursor.position().compareTo(position) > 0) {
                return;
            }
            Integer away = distances.get(node.index());
            if (step instanceof Trace.PinFired output) {
                if (node.index() == index) {
                    fired.add(output.pin());
                }
            } else if (away != null && away <= distance) {
                distance = away;
                index = node.index();
                label = Site.of(node).title();
                ran = cursor.position();
                fired.clear();
            }
        }
    }

    /** The first {@link #MOST_FOUND} happenings of the whole run that pass a filter. */
    public List<Happening> find(EventFilter filter) {
        Predicate<Happening> test = filter.compile(
                new EntityLabels(replayer.program().name(), replayer.program().content())::in);
        List<Happening> found = new ArrayList<>();
        for (int tick = 0; tick <= horizon && found.size() < MOST_FOUND; tick++) {
            replayer.outline(tick).happenings().stream()
                    .filter(test)
                    .limit(MOST_FOUND - found.size())
                    .forEach(found::add);
        }
        return found;
    }

    /** How this run, up to the position's tick, first differs from another of the same inputs; null if it does not. */
    public @Nullable Difference differenceFrom(Inquiry old) {
        return Difference.first(old.replayer, replayer, position.tick());
    }
}
