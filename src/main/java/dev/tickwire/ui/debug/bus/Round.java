package dev.tickwire.ui.debug.bus;

import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.Bus;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Happening.Status;
import dev.tickwire.sim.timeline.inspection.Hearing;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A column of the inspector: one stage of a tick as it stands at a position. What has not been sent yet is not in it. */
record Round(String title, String state, Status status, boolean dropped, List<BusRow> rows) {
    /** With more happenings than this, only those that are running or selected show their receivers. */
    private static final int MOST_UNFOLDED = 6;

    static final Round NONE = new Round("", "", Status.DONE, false, List.of());

    static List<Round> allOf(TickOutline outline, RunPosition now, @Nullable Happening selected) {
        List<Round> rounds = new ArrayList<>();
        boolean flushed = false;
        for (List<Happening> stage : outline.stages()) {
            int number = stage.get(0).round();
            String title = number > 0
                    ? "Round " + number
                    : outline.rounds() == 0
                            ? "Tick " + outline.tick()
                            : flushed ? "After the rounds" : "Before the rounds";
            flushed |= number > 0;
            Round round = of(title, stage, now, selected);
            if (!round.rows().isEmpty()) {
                rounds.add(round);
            }
        }
        return rounds;
    }

    private static Round of(String title, List<Happening> stage, RunPosition now, @Nullable Happening selected) {
        int number = stage.get(0).round();
        List<BusRow> rows = new ArrayList<>();
        Set<Status> statuses = new HashSet<>();
        int events = 0;
        for (Happening happening : stage) {
            Status status = happening.statusAt(now);
            if (status != Status.TO_COME) {
                statuses.add(status);
                events += happening.kind() == Happening.Kind.BUS ? 1 : 0;

                boolean unfolded =
                        status == Status.RUNNING || happening.equals(selected) || stage.size() <= MOST_UNFOLDED;
                rows.add(new BusRow.Head(happening, status, unfolded));
                if (unfolded && status != Status.WAITING) {
                    unfold(happening, status, now, rows);
                }
            }
        }
        Status status = statuses.size() == 1 ? statuses.iterator().next() : Status.RUNNING;
        String state = status == Status.WAITING
                ? "waiting"
                : number > Bus.ROUNDS ? "dropped" : status == Status.RUNNING ? "delivering" : "done";
        return new Round(
                title,
                number == 0 ? "" : state + " · " + Phrases.count(events, "event"),
                status,
                state.equals("dropped"),
                rows);
    }

    private static void unfold(Happening happening, Status status, RunPosition now, List<BusRow> rows) {
        if (happening.hearing().outcome() == Hearing.Outcome.DROPPED) {
            rows.add(BusRow.loop(happening, status));
        }
        int visits = 0;
        for (Receiver receiver : happening.hearing().receivers()) {
            for (; visits < receiver.visit(); visits++) {
                rows.add(BusRow.passed(happening, visits, status));
            }
            visits = Math.max(visits, receiver.visit() + 1);
            rows.add(new BusRow.Turn(
                    happening, receiver, status == Status.DONE ? status : receiver.statusAt(now.step())));
        }
        for (; visits < happening.hearing().route().size(); visits++) {
            rows.add(BusRow.passed(happening, visits, status));
        }
    }

    /** The row of the innermost thing that is running; -1 if nothing is. */
    int runningRow() {
        int found = -1;
        for (int i = 0; status == Status.RUNNING && i < rows.size(); i++) {
            found = rows.get(i).status() == Status.RUNNING ? i : found;
        }
        return found;
    }
}
