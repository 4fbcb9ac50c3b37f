package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.LogLine;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.StepSearch;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers questions about a run as seen from one position, by replaying it. */
public record Inquiry(Replayer replayer, RunPosition position) {

    public static final int MOST_FOUND = 10_000;

    /** Why the step at a position happened. */
    public Explanation why(RunPosition step) {
        if (step.isEnd()) {
            return Explanation.of("Nothing is running. Step to a node or an event, or ask why of one.");
        }
        return TickOutline.of(replayer, step.tick()).happenings().stream()
                .filter(event -> event.position().equals(step))
                .flatMap(event -> event.hearing()
                        .receivers(Receiver.Fate.REMOVED)
                        .limit(3)
                        .map(each -> new Absences(replayer).whyMissed(event, each)))
                .reduce(new CauseChain(replayer).from(step), Explanation::and);
    }

    /** Why a receiver had its turn, or why it missed it. */
    public Explanation why(Happening event, Receiver receiver) {
        return switch (receiver.fate()) {
            case HEARD -> why(new RunPosition(event.position().tick(), receiver.step()));
            case REMOVED -> new Absences(replayer).whyMissed(event, receiver);
            case UNSUBSCRIBED, NOT_REACHED -> why(event.position());
        };
    }

    /** The step that wrote a line of the log. */
    public RunPosition positionOf(LogLine line) {
        StepSearch writing = new StepSearch(replayer, (step, cursor) -> cursor.lines() > line.ordinal(), tick -> true);
        RunPosition found = writing.next(RunPosition.before(line.tick()), line.tick());
        return found == null ? RunPosition.endOf(line.tick()) : found;
    }

    /** What started a timer. */
    public Explanation why(RunState.Timer timer) {
        return new CauseChain(replayer).from(timer.ticket());
    }

    /** Why a variable has its value. */
    public Explanation why(RunState.Variable variable) {
        RunPosition changed = last(step -> (step instanceof Trace.LevelLeft && variable.kind() != Scope.Kind.GAME)
                || (step instanceof Trace.VariableChanged change
                        && change.name().equals(variable.name())
                        && change.scope().kind() == variable.kind()
                        && change.scope().id().equals(variable.scope())));
        Explanation answer = changed.isEnd()
                ? Explanation.of(variable.name() + " still has its first value: nothing has changed it.")
                : why(changed);
        String level = replayer.programAt(changed).level();
        if (!changed.isEnd() && !level.equals(replayer.programAt(position).level())) {
            answer = Explanation.of("That was in level " + level + ".").and(answer);
        }
        Upstream writers = new Upstream(replayer, node -> writes(node, variable), position);
        return answer.and(new Absences(replayer).firstMissed(writers.nodes(), changed, position));
    }

    /** Why a States node is in its state. */
    public Explanation why(RunState.Machine machine) {
        return why(last(step -> step instanceof Trace.StateEntered entered
                && NodeSite.of(entered.node()).equals(machine.site())));
    }

    private static boolean writes(LiveNode node, RunState.Variable variable) {
        Setting name = node.plan().signature().naming(Naming.Subject.VARIABLE, Naming.Use.WRITES);
        return name != null
                && variable.name()
                        .equals(node.plan().source().settings().get(name.name()).asText())
                && (variable.entity() == null
                        || variable.entity().equals(node.owner().name()));
    }

    /** Why a node last ran; or if it never has, where the firings that could lead to it ended. */
    public Explanation why(Instance instance, String id) {
        Predicate<LiveNode> sought = node -> instance.isIn(node.behaviour())
                && id.equals(instance.idOf(
                        node.scopePlan().path(), node.plan().source().id()));
        RunPosition ran = last(step -> step instanceof Trace.NodeRun run && sought.test(run.node()));
        Upstream upstream = new Upstream(replayer, sought, position);
        Absences absences = new Absences(replayer);
        if (!ran.isEnd()) {
            return why(ran).and(absences.firstMissed(upstream.nodes(), ran, position));
        }
        IntStream.rangeClosed(0, position.tick()).forEach(tick -> replayer.play(tick, upstream));
        Program program = replayer.program().sibling(instance.level());
        String never = program.catalog().labelOf(program.content(), String.valueOf(instance.blueprint()), id)
                + " has not run on " + instance.label();
        Explanation missed = absences.firstMissed(upstream.nodes(), upstream.lastRun(), position);
        Explanation answer = upstream.ending() != null
                ? Explanation.of(never + ". " + upstream.ending()).and(why(upstream.lastRun()))
                : Explanation.of(
                        never + (missed.causes().isEmpty() ? ", and neither has any node that leads to it." : "."));
        return answer.and(missed.causes().isEmpty() ? absences.whyAbsent(instance.entity(), position) : missed);
    }

    /** The last such step up to the position; the start of the run if there is none. */
    private RunPosition last(Predicate<Trace> sought) {
        StepSearch search = new StepSearch(replayer, (step, cursor) -> sought.test(step), tick -> true);
        return Objects.requireNonNullElse(search.previous(position.inclusive()), RunPosition.START);
    }

    /** The first {@link #MOST_FOUND} happenings of the whole run that pass a filter. */
    public List<Happening> find(EventFilter filter) {
        return IntStream.rangeClosed(0, replayer.recording().horizon())
                .boxed()
                .flatMap(tick -> TickOutline.of(replayer, tick).happenings().stream())
                .filter(filter.compile(EntityLabels.across(
                        replayer.program(),
                        replayer.recording().overview(new BitSet()).arrivals())))
                .limit(MOST_FOUND)
                .toList();
    }

    /** How this run, up to the position's tick, first differs from another of the same inputs; null if it does not. */
    public @Nullable Difference differenceFrom(Inquiry old) {
        return Difference.first(old.replayer, replayer, position.tick());
    }
}
