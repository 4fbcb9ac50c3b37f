package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Trace;
import java.util.ArrayList;
import java.util.List;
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
        replayer.play(tick, (step, cursor) -> {
            if (stop.at(step, cursor)) {
                add(step, cursor, cursor.position(), step.node() != null ? step.node() : cursor.caller());
                for (int level = cursor.depth() - 1; level >= 0 && ticket == null; level--) {
                    add(
                            cursor.openStep(level),
                            cursor,
                            cursor.openedAt(level),
                            cursor.openStep(level).node());
                }
            }
        });
    }

    private void add(Trace step, Cursor cursor, Position position, @Nullable LiveNode node) {
        Cause cause = Cause.of(step, cursor, position, node);
        if (step.kind() != Trace.Kind.JOINT) {
            causes.add(cause);
        }
        ticket = step.resumed();
    }
}
