package dev.tickwire.sim.contact;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.EntityClass.Cause;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contacts of a simulated world, and tells of them as the engine does: through its entities' events. It is told
 * what enters, moves and leaves, and looks at nothing else.
 */
public final class ContactFinder {
    /** How many pairs of boxes may meet in one tick, whether or not their bodies make contact. */
    public static final int MOST_MEETINGS = 2_000_000;

    /** @param moved the entities to look at in the next update, in order */
    public record SavedContacts(List<Integer> moved, List<SavedPair> pairs) {}

    /** @param firstLeft whether that party has left the world since, even if it is back */
    record SavedPair(int first, boolean firstLeft, int second, boolean secondLeft, boolean isTrigger) {}

    private final LevelRun run;
    private final Consumer<Signal> fire;
    private final Space space = new Space();
    private final Map<LiveEntity, Collider> colliders = new HashMap<>();
    private final Set<Collider> moved = new LinkedHashSet<>();
    private List<Signal> signals = List.of();

    /** @param fire runs the bindings of an event */
    public ContactFinder(LevelRun run, Consumer<Signal> fire) {
        this.run = run;
        this.fire = fire;
    }

    /** What the last {@link #update} fired, in order. */
    public List<Signal> signals() {
        return signals;
    }

    public void entered(LiveEntity entity) {
        Collider collider = colliders.containsKey(entity) ? null : colliderOf(entity);
        if (collider != null) {
            colliders.put(entity, collider);
            moved.add(collider);
        }
    }

    private @Nullable Collider colliderOf(LiveEntity entity) {
        Shape shape = Shape.of(
                entity.plan().spec(),
                entity.plan().type().shapeOf(entity.plan().spec()),
                run.program().threeD());
        return shape == null ? null : new Collider(entity, shape);
    }

    public void moved(LiveEntity entity) {
        Collider collider = colliders.get(entity);
        if (collider != null) {
            moved.add(collider);
        }
    }

    /**
     * Ends its contacts, and gives what it fires at once: as a trigger, that all in it have left. The other parties notice
     * in the next {@link #update}.
     */
    public List<Signal> left(LiveEntity entity) {
        List<Signal> farewells = new ArrayList<>();
        Collider collider = colliders.remove(entity);
        if (collider != null) {
            moved.remove(collider);
            space.remove(collider);
            for (Pair pair : sorted(collider.pairs)) {
                Collider other = pair.other(collider);
                if (pair.isTrigger() && pair.first() == collider) {
                    other.pairs.remove(pair);
                    farewells.addAll(signals(pair, Cause.EXIT, collider, other.entity.reference()));
                } else if (isPresent(other)) {
                    moved.add(other);
                }
            }
            collider.pairs.clear();
        }
        return farewells;
    }

    /** Reports the contacts that ended, then those that began. All are found before any binding runs. */
    public void update() {
        signals = new ArrayList<>();
        if (moved.isEmpty()) {
            return;
        }
        moved.forEach(this::place);
        Set<Pair> seen = new HashSet<>();
        List<Pair> ended = new ArrayList<>();
        Map<Pair, Overlap.Parts> begun = new TreeMap<>(Pair.ORDER);
        int meetings = 0;
        for (Collider collider : moved) {
            List<Pair> candidates = new ArrayList<>(collider.pairs);
            meetings += space.addCandidates(collider, candidates);
            candidates.removeIf(pair -> !seen.add(pair));
            for (Pair pair : candidates) {
                Overlap.Parts parts = isPresent(pair.other(collider)) ? pair.touchingParts() : null;
                boolean known = collider.pairs.contains(pair);
                if (known && parts == null) {
                    ended.add(pair);
                } else if (!known && parts != null) {
                    begun.put(pair, parts);
                }
            }
            if (meetings > MOST_MEETINGS || !run.contacts().hasRoomFor(begun.size() - ended.size())) {
                run.contacts().stopForCrowd(collider.entity);
                return;
            }
        }
        moved.clear();
        sorted(ended).forEach(this::end);
        begun.forEach(this::begin);
    }

    private void begin(Pair pair, Overlap.Parts parts) {
        if (!isPresent(pair.first()) || !isPresent(pair.second())) {
            return;
        }
        join(pair);
        if (pair.isTrigger()) {
            report(pair, Cause.ENTER, pair::otherEntity);
        } else {
            boolean threeD = run.program().threeD();
            Impact impact = Impact.of(pair, parts, run.world(), threeD);
            report(
                    pair,
                    Cause.START,
                    side -> (side == pair.first() ? impact : impact.reversed())
                            .toRecord(pair.otherEntity(side), threeD));
        }
    }

    /** A trigger names an entity that has left the world, and a body does not. */
    private void end(Pair pair) {
        pair.first().pairs.remove(pair);
        pair.second().pairs.remove(pair);
        report(
                pair,
                pair.isTrigger() ? Cause.EXIT : Cause.END,
                side -> pair.isTrigger() || isPresent(pair.other(side)) ? pair.otherEntity(side) : Null.NULL);
    }

    /** @param news what a side is told of the other party */
    private void report(Pair pair, Cause cause, Function<Collider, Value> news) {
        List<Signal> due = new ArrayList<>();
        for (Collider side : pair.reporters()) {
            if (isPresent(side)) {
                due.addAll(signals(pair, cause, side, news.apply(side)));
            }
        }
        signals.addAll(due);
        due.forEach(fire);
    }

    private static List<Signal> signals(Pair pair, Cause cause, Collider side, Value news) {
        return side.entity.eventsFor(cause, pair.other(side).entity).stream()
                .map(event -> new Signal(side.entity, event, event.givesSelf() ? side.entity.reference() : news))
                .toList();
    }

    private boolean isPresent(Collider collider) {
        return colliders.get(collider.entity) == collider;
    }

    private void place(Collider collider) {
        space.place(collider, run.world().position(collider.entity));
    }

    private void join(Pair pair) {
        Stream.of(pair.first(), pair.second()).filter(this::isPresent).forEach(side -> side.pairs.add(pair));
    }

    private static List<Pair> sorted(Collection<Pair> pairs) {
        return pairs.stream().sorted(Pair.ORDER).toList();
    }

    public SavedContacts save(EntityNumbers numbers) {
        Set<Pair> pairs = new HashSet<>();
        colliders.values().forEach(collider -> pairs.addAll(collider.pairs));
        return new SavedContacts(
                moved.stream().map(collider -> numbers.of(collider.entity)).toList(),
                sorted(pairs).stream()
                        .map(pair -> new SavedPair(
                                numbers.of(pair.first().entity),
                                !isPresent(pair.first()),
                                numbers.of(pair.second().entity),
                                !isPresent(pair.second()),
                                pair.isTrigger()))
                        .toList());
    }

    /** After the run and the world's positions. */
    public void restore(SavedContacts saved, EntityNumbers numbers) {
        Map<LiveEntity, Collider> before = new HashMap<>(colliders);
        colliders.clear();
        for (LiveEntity entity : run.entities().all()) {
            Collider collider = !entity.isInWorld()
                    ? null
                    : before.containsKey(entity) ? before.remove(entity) : colliderOf(entity);
            if (collider != null) {
                collider.pairs.clear();
                colliders.put(entity, collider);
                place(collider);
            }
        }
        before.values().forEach(space::remove);
        moved.clear();
        saved.moved().forEach(number -> moved(numbers.entity(number)));
        for (SavedPair pair : saved.pairs()) {
            join(new Pair(
                    party(numbers.entity(pair.first()), pair.firstLeft()),
                    party(numbers.entity(pair.second()), pair.secondLeft()),
                    pair.isTrigger()));
        }
    }

    private Collider party(LiveEntity entity, boolean hasLeft) {
        return Objects.requireNonNull(hasLeft ? colliderOf(entity) : colliders.get(entity));
    }
}
