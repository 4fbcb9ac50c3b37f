package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Follows a step back through the steps around it, and across the queue, timers, spawns and fetches by their tickets. */
final class CauseChain {

    private static final int MOST_HOPS = 100;

    private final Replayer replayer;
    private final List<Cause> causes = new ArrayList<>();
    private @Nullable Ticket ticket;

    CauseChain(Replayer replayer) {
        this.replayer = replayer;
    }

    /** The step at a position, then what led to it. */
    Explanation from(RunPosition position) {
        follow(position.tick(), (step, cursor) -> cursor.index() == position.step());
        return from(ticket);
    }

    /** What put off the work that has this ticket. */
    Explanation from(@Nullable Ticket first) {
        ticket = first;
        for (int hops = 0; ticket != null && hops < MOST_HOPS; hops++) {
            Ticket sought = ticket;
            follow(sought.tick(), (step, cursor) -> sought.equals(step.issued()));
        }
        String remark = ticket == null
                ? ""
                : "The chain goes on from tick " + ticket.tick() + ". Ask why of its last line to follow it.";
        return new Explanation(remark, List.copyOf(causes));
    }

    private void follow(int tick, BiPredicate<Trace, Cursor> isSought) {
        ticket = null;
        NavigableSet<Integer> steps = new TreeSet<>();
        replayer.play(tick, (step, cursor) -> {
            if (isSought.test(step, cursor)) {
                steps.add(cursor.index());
                ticket = step.resumed();
                for (int level = cursor.enclosing().size() - 1; level >= 0 && ticket == null; level--) {
                    steps.add(cursor.enclosing().get(level).index());
                    ticket = cursor.enclosing().get(level).step().resumed();
                }
            }
        });
        if (!steps.isEmpty()) {
            CauseWriter writer = new CauseWriter(steps);
            replayer.play(tick, writer);
            causes.addAll(writer.causes());
        }
    }
}
