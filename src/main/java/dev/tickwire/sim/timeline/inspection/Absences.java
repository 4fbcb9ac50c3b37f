package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.StepSearch;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what nodes missed because their entity had left the world. Each answer is a remark, with what removed the entity. */
record Absences(Replayer replayer) {

    /** The first event between two positions that one of these nodes missed. */
    Explanation firstMissed(Set<NodeSite> nodes, RunPosition after, RunPosition upTo) {
        Set<String> owners = nodes.stream().map(NodeSite::entity).collect(Collectors.toSet());
        RunPosition left = removals(owners).next(RunPosition.START, upTo.tick());
        return IntStream.rangeClosed(
                        left == null ? Integer.MAX_VALUE : Math.max(left.tick(), after.tick()), upTo.tick())
                .filter(tick -> replayer.recording().summary(tick).mayHaveEvents())
                .boxed()
                .flatMap(tick -> TickOutline.of(replayer, tick).happenings().stream())
                .filter(event -> event.position().compareTo(after) > 0
                        && event.position().compareTo(upTo) <= 0)
                .flatMap(event -> event.hearing()
                        .receivers(Receiver.Fate.REMOVED)
                        .filter(each -> nodes.contains(each.site()))
                        .limit(1)
                        .map(each -> whyMissed(event, each)))
                .findFirst()
                .orElse(Explanation.NONE);
    }

    Explanation whyMissed(Happening event, Receiver receiver) {
        int tick = event.position().tick();
        String entity = receiver.site().entity();
        String remark = receiver.site().label() + " missed \"" + event.name() + "\" in tick " + tick + ", because "
                + entity + " was removed first.";
        return withRemoval(entity, new RunPosition(tick, receiver.step()), left -> remark);
    }

    /** Nothing if the entity is in the world. */
    Explanation whyAbsent(String entity, RunPosition at) {
        replayer.seek(at.tick());
        return replayer.simulation().run().entities().isInWorld(entity)
                ? Explanation.NONE
                : withRemoval(entity, at, left -> entity + " has been out of the world since tick " + left + ".");
    }

    private Explanation withRemoval(String entity, RunPosition before, IntFunction<String> remark) {
        RunPosition removal = removals(Set.of(entity)).previous(before.inclusive());
        return removal == null
                ? Explanation.NONE
                : Explanation.of(remark.apply(removal.tick())).and(new CauseChain(replayer).from(removal));
    }

    private StepSearch removals(Set<String> entities) {
        return new StepSearch(
                replayer,
                (step, cursor) -> step instanceof Trace.Removed removed
                        && entities.contains(removed.entity().name()),
                tick -> replayer.recording().summary(tick).busy());
    }
}
