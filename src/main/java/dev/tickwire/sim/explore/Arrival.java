package dev.tickwire.sim.explore;

import com.google.common.collect.Lists;
import dev.tickwire.model.Vec;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/** A moment that play has come to, with the way there. Its checkpoint, if it has one, is in {@link SavedArrivals}. */
final class Arrival {
    /**
     * @param footing where the Player's feet are, or while it is in the air, last were; null where nobody walks
     * @param settled false while the Player is in the air
     *
     * @param pastGoal whether the goal was reached on the way here
     * @param startsOver whether the player has just chosen to restart, which is giving up on all before it
     */
    record Situation(
            Spot spot,
            @Nullable Vec footing,
            boolean hasPlayer,
            boolean settled,
            Facts facts,
            Feat feat,
            boolean pastGoal,
            boolean startsOver) {}

    /**
     * The last thing to have changed for the first time since the level loaded, and when.
     *
     * @param done every subject that has changed since then
     */
    record Feat(String subject, int tick, PSet<String> done) {
        static Feat loading(int tick) {
            return new Feat("", tick, HashTreePSet.empty());
        }

        Feat after(Set<String> changed, int now) {
            Feat feat = this;
            for (String next : changed) {
                feat = feat.done.contains(next) ? feat : new Feat(next, now, feat.done.plus(next));
            }
            return feat;
        }
    }

    final @Nullable Arrival before;
    final Hold hold;
    final int tick;
    final Situation situation;
    /** Whether some play that went on from here has reached the goal. */
    boolean leadsToGoal;

    /** @param before null for the end of tick 0 */
    Arrival(@Nullable Arrival before, Hold hold, Situation situation) {
        this.before = before;
        this.hold = hold;
        this.situation = situation;
        tick = before == null ? 0 : before.tick + hold.ticks();
    }

    Spot spot() {
        return situation.spot();
    }

    Facts facts() {
        return situation.facts();
    }

    /** This one, the one before, and so on to the start. */
    Stream<Arrival> wayBack() {
        return Stream.iterate(this, Objects::nonNull, arrival -> arrival.before);
    }

    /** The holds that lead here from an earlier arrival on the way. */
    List<Hold> holdsSince(Arrival earlier) {
        return Lists.reverse(wayBack()
                .takeWhile(arrival -> !arrival.equals(earlier))
                .map(arrival -> arrival.hold)
                .toList());
    }
}
