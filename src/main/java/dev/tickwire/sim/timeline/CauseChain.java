package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Follows a step back through the steps around it, and across the queue, timers, spawns and fetches by their tickets. */
final class CauseChain {
    private static final int MOST_HOPS = 100;

    private final List<Cause> causes = new ArrayList<>();
    private @Nullable Ticket ticket;

    private CauseChain() {}

    /** The step at a position, then what led to it, latest first. */
    static List<Cause> of(Replayer replayer, Position position) {
        CauseChain chain = new CauseChain();
        chain.follow(replayer, position.tick(), (step, cursor) -> cursor.index() == position.step());
        return rest(chain, replayer);
    }

    /** What put off the work that has this ticket. */
    static List<Cause> of(Replayer replayer, Ticket ticket) {
        CauseChain chain = new CauseChain();
        chain.ticket = ticket;
        return rest(chain, replayer);
    }

    private static List<Cause> rest(CauseChain chain, Replayer replayer) {
        for (int hops = 0; chain.ticket != null; hops++) {
            Ticket sought = chain.ticket;
            if (hops == MOST_HOPS) {
                chain.causes.add(Cause.remark(
                        Position.endOf(sought.tick()),
                        "The chain goes on from tick " + sought.tick() + ". Ask why of the last link to follow it."));
                break;
            }
            chain.follow(replayer, sought.tick(), (step, cursor) -> sought.equals(step.issued()));
        }
        return List.copyOf(chain.causes);
    }

    private void follow(Replayer replayer, int tick, Stop stop) {
        ticket = null;
        NavigableSet<Integer> steps = new TreeSet<>();
        replayer.play(tick, (step, cursor) -> {
            if (stop.at(step, cursor)) {
                steps.add(cursor.index());
                ticket = step.resumed();
                for (int level = cursor.depth() - 1; level >= 0 && ticket == null; level--) {
                    steps.add(cursor.openedAt(level).step());
                    ticket = cursor.openStep(level).resumed();
                }
            }
        });
        if (!steps.isEmpty()) {
            Telling telling = new Telling(steps);
            replayer.play(tick, telling);
            causes.addAll(telling.causes());
        }
    }
}
