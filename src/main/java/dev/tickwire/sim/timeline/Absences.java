package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Finds what nodes missed because their entity had left the world. */
final class Absences {

    private final Replayer replayer;
    private final Recording recording;
    private final Search search;

    Absences(Replayer replayer, Recording recording) {
        this.replayer = replayer;
        this.recording = recording;
        this.search = new Search(replayer);
    }

    /** A remark on the first event between two positions that one of these nodes missed, then what removed its entity. */
    List<Cause> firstMissed(Set<Site> nodes, Position after, Position upTo) {
        Set<String> owners = nodes.stream().map(Site::entity).collect(Collectors.toSet());
        Position left = search.next(Position.START, upTo.tick(), removalOf(owners), this::isBusy);
        for (int tick = left == null ? Integer.MAX_VALUE : Math.max(left.tick(), after.tick());
                tick <= upTo.tick();
                tick++) {
            List<Happening> all = Stride.EVENT.mayStopIn(recording.summary(tick))
                    ? replayer.outline(tick).happenings()
                    : List.of();
            for (Happening event : all) {
                boolean between = event.position().compareTo(after) > 0
                        && event.position().compareTo(upTo) <= 0;
                for (Receiver receiver : event.receivers()) {
                    if (between && receiver.fate() == Receiver.Fate.REMOVED && nodes.contains(receiver.site())) {
                        return whyMissed(event, receiver);
                    }
                }
            }
        }
        return List.of();
    }

    /** A remark on a receiver that was removed before its turn, then what removed it. */
    List<Cause> whyMissed(Happening event, Receiver receiver) {
        Position turn = new Position(event.position().tick(), receiver.step());
        return withRemoval(receiver.site().entity(), turn, tick -> missed(event, receiver));
    }

    static String missed(Happening event, Receiver receiver) {
        return receiver.site().label() + " missed \"" + event.name() + "\" in tick "
                + event.position().tick() + ", because " + receiver.site().entity() + " was removed first.";
    }

    /** A remark on since when an entity is out of the world, then what removed it; nothing if it is there. */
    List<Cause> whyAbsent(String entity, Position at) {
        replayer.seek(at.tick());
        return replayer.simulation().run().entities().isInWorld(entity)
                ? List.of()
                : withRemoval(entity, at, tick -> entity + " has been out of the world since tick " + tick + ".");
    }

    private List<Cause> withRemoval(String entity, Position before, IntFunction<String> remark) {
        Position removal = search.previous(before.inclusive(), removalOf(Set.of(entity)), this::isBusy);
        return removal == null
                ? List.of()
                : Cause.remarking(before, remark.apply(removal.tick()), CauseChain.of(replayer, removal));
    }

    private boolean isBusy(int tick) {
        return recording.summary(tick).busy();
    }

    private static Stop removalOf(Set<String> entities) {
        return (step, cursor) -> step instanceof Trace.Removed removed
                && entities.contains(removed.entity().name());
    }
}
