package dev.tickwire.sim.contact;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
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

    /** A heap that grows a few at a time never meets that many in one tick, but makes each tick slower than the last. */
    private static final int MOST_IN_ONE_PLACE = 1_500;

    /** In metres. Bodies that the solver has brought together stay in contact until they are this far apart. */
    private static final double PARTING_GAP = 0.02;

    /** @param moved the entities to look at in the next update, in order */
    public record SavedContacts(List<Integer> moved, List<SavedPair> pairs) {}

    /** @param firstLeft whether that party has left the world since, even if it is back */
    record SavedPair(int first, boolean firstLeft, int second, boolean secondLeft, boolean isTrigger) {}

    /** What a search found, in the order in which it is told. A trigger's beginning has no impact. */
    public record Changes(List<Pair> ended, Map<Pair, @Nullable Impact> begun) {
        public static final Changes NONE = new Changes(List.of(), Map.of());
    }

    private final LevelRun run;
    private final WorldSetup setup;
    private final Consumer<Signal> fire;
    private final Space space = new Space();
    private final Map<LiveEntity, Collider> colliders = new HashMap<>();
    private final Set<Collider> moved = new LinkedHashSet<>();

    /** Those that a {@code ccd} body crossed in this tick. */
    private final List<Pair> crossed = new ArrayList<>();

    private List<Signal> signals = List.of();

    /** @param fire runs the bindings of an event */
    public ContactFinder(LevelRun run, WorldSetup setup, Consumer<Signal> fire) {
        this.run = run;
        this.setup = setup;
        this.fire = fire;
    }

    /** What the last {@link #tell} fired, in order. */
    public List<Signal> signals() {
        return signals;
    }

    public Space space() {
        return space;
    }

    /** Null for an entity that has no shape, or is not in the world. */
    public @Nullable Collider colliderOf(LiveEntity entity) {
        return colliders.get(entity);
    }

    public void entered(Physique physique) {
        if (physique.shape() != null && !colliders.containsKey(physique.entity)) {
            colliders.put(physique.entity, new Collider(physique, setup.backEnd()));
            moved(physique.entity);
        }
    }

    /** Its position, rotation or shape has changed. */
    public void moved(LiveEntity entity) {
        Collider collider = colliders.get(entity);
        if (collider != null) {
            space.place(collider);
            moved.add(collider);
        }
    }

    /**
     * It has come in a straight line within this tick. If that took it right through a trigger, or it is a trigger that
     * went through a body, no search sees them together, and that is a warning.
     */
    public void travelled(LiveEntity entity, Vec from) {
        Collider mover = colliders.get(entity);
        if (mover == null) {
            return;
        }
        Vec move = mover.physique.position.minus(from);
        if (move.length() <= mover.bounds.thickness(setup.threeD())
                || move.length() <= mover.extentAlong(move.unit())) {
            return;
        }
        Shape shape = mover.shape();
        for (Collider other : space.near(mover.bounds.swept(move.times(-1)))) {
            Pair pair = other.senses(mover) ? new Pair(other, mover, true) : new Pair(mover, other, true);
            if (other != mover
                    && pair.first().senses(pair.second())
                    && !Overlap.exists(shape, other.shape(), other.physique.position.minus(from))
                    && pair.partsWithin(Overlap.TOUCH) == null
                    && new Obstacles(List.of(other), other.bounds).firstHit(shape, from, move, Overlap.TOUCH) != null) {
                passedThrough(mover, other, pair);
            }
        }
    }

    private void passedThrough(Collider mover, Collider other, Pair pair) {
        if (setup.backEnd() == BackEnd.RAPIER && mover.isPushable() && mover.physique.options.ccd()) {
            crossed.add(pair);
        } else {
            run.firings()
                    .tracer()
                    .note(new Trace.Missed(mover.entity.name() + " passed through " + other.entity.name()
                            + " within one tick, so the game can miss that they touched. Make "
                            + other.entity.name() + " thicker, or " + mover.entity.name() + " slower."));
        }
    }

    /**
     * Ends its contacts, and gives what it fires at once: as a trigger, that all in it have left. The other parties notice
     * in the next search.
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

    /**
     * Looks at all that has moved since the last search. No binding runs yet.
     *
     * @param solved the bodies that the solver found touching; null with physics off
     */
    public Changes search(@Nullable Map<Pair, Impact> solved) {
        if (moved.isEmpty()) {
            return Changes.NONE;
        }
        Set<Pair> seen = new HashSet<>();
        List<Pair> ended = new ArrayList<>();
        Map<Pair, @Nullable Impact> begun = new TreeMap<>(Pair.ORDER);
        if (solved != null) {
            solved.forEach((pair, impact) -> {
                if (!pair.first().pairs.contains(pair) && pair.first().collidesWith(pair.second())) {
                    begun.put(pair, impact);
                }
            });
        }
        int meetings = 0;
        for (Collider collider : moved) {
            List<Pair> candidates = new ArrayList<>(collider.pairs);
            int met = space.addCandidates(collider, solved != null, candidates);
            meetings += met;
            boolean heaped = met > MOST_IN_ONE_PLACE && space.countAtCentreOf(collider) > MOST_IN_ONE_PLACE;
            for (Pair pair : candidates) {
                if ((solved != null && solved.containsKey(pair)) || !seen.add(pair)) {
                    continue;
                }
                double margin = solved != null && pair.isSolved() ? PARTING_GAP * setup.unitsPerMetre() : Overlap.TOUCH;
                Overlap.Parts parts = isPresent(pair.other(collider)) ? pair.partsWithin(margin) : null;
                boolean known = collider.pairs.contains(pair);
                if (known && parts == null) {
                    ended.add(pair);
                } else if (!known && parts != null) {
                    begun.put(pair, pair.isTrigger() ? null : Impact.estimate(pair, parts, setup.threeD()));
                }
            }
            if (heaped || meetings > MOST_MEETINGS || !run.contacts().hasRoomFor(begun.size() - ended.size())) {
                stopForCrowd(collider);
                return Changes.NONE;
            }
        }
        moved.clear();
        return new Changes(sorted(ended), begun);
    }

    /** Ends the run. Where most of the crowd around it was spawned, the error names the nodes that did that. */
    public void stopForCrowd(Collider among) {
        List<Collider> crowd = space.near(among.bounds);
        LiveEntity typical = crowd.isEmpty() ? among.entity : crowd.get(crowd.size() / 2).entity;
        boolean bystander =
                among.entity.source() != LiveEntity.Source.SPAWN && typical.source() == LiveEntity.Source.SPAWN;
        run.contacts().stopForCrowd(bystander ? typical : among.entity);
    }

    /** Takes a step's word for a contact, so that a trigger which is removed knows who was in it. */
    public void assume(LiveEntity entity, Cause cause, @Nullable LiveEntity other) {
        Collider first = colliders.get(entity);
        Collider second = colliders.get(other);
        if (first != null && !cause.begins()) {
            sorted(first.pairs).stream()
                    .filter(pair -> other == null ? !isPresent(pair.other(first)) : pair.other(first).entity == other)
                    .forEach(ContactFinder::part);
        } else if (first != null && second != null && first != second) {
            join(cause.isTrigger() ? new Pair(first, second, true) : Pair.ofBodies(first, second));
        }
    }

    private static void part(Pair pair) {
        pair.first().pairs.remove(pair);
        pair.second().pairs.remove(pair);
    }

    /** Fires the events of the contacts that ended, then of those that began. */
    public void tell(Changes changes) {
        signals = new ArrayList<>();
        changes.ended().forEach(this::end);
        changes.begun().forEach(this::begin);
        for (Pair pair : crossed) {
            if (isPresent(pair.first()) && isPresent(pair.second())) {
                begin(pair, null);
                if (pair.first().pairs.contains(pair)) {
                    end(pair);
                }
            }
        }
        crossed.clear();
    }

    private void begin(Pair pair, @Nullable Impact impact) {
        if (!isPresent(pair.first()) || !isPresent(pair.second())) {
            return;
        }
        join(pair);
        if (impact == null) {
            report(pair, Cause.ENTER, pair::otherEntity);
        } else {
            report(
                    pair,
                    Cause.START,
                    side -> (side == pair.first() ? impact : impact.reversed())
                            .toRecord(pair.otherEntity(side), setup.threeD()));
        }
    }

    /** A trigger names an entity that has left the world, and a body does not. */
    private void end(Pair pair) {
        part(pair);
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

    public boolean isPresent(Collider collider) {
        return colliders.get(collider.entity) == collider;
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

    /** After the run and the bodies. */
    public void restore(SavedContacts saved, EntityNumbers numbers, List<Physique> all) {
        Map<LiveEntity, Collider> before = new HashMap<>(colliders);
        colliders.clear();
        for (Physique physique : all) {
            if (physique.entity.isInWorld() && physique.form() != null) {
                Collider known = before.remove(physique.entity);
                Collider collider = known != null ? known : new Collider(physique, setup.backEnd());
                collider.pairs.clear();
                colliders.put(physique.entity, collider);
                space.place(collider);
            }
        }
        before.values().forEach(space::remove);
        moved.clear();
        crossed.clear();
        saved.moved().forEach(number -> moved(numbers.entity(number)));
        for (SavedPair pair : saved.pairs()) {
            join(new Pair(
                    party(numbers.entity(pair.first()), pair.firstLeft()),
                    party(numbers.entity(pair.second()), pair.secondLeft()),
                    pair.isTrigger()));
        }
    }

    /** Where one that has left was no longer matters. */
    private Collider party(LiveEntity entity, boolean hasLeft) {
        return hasLeft
                ? new Collider(new Physique(entity, setup.threeD()), setup.backEnd())
                : Objects.requireNonNull(colliders.get(entity));
    }
}
