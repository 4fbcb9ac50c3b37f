package dev.tickwire.sim.contact;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Contact;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Saved;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.sim.contact.ContactReport.Signal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The contacts of a simulated world. It is told what enters, moves and leaves, and looks at nothing else.
 *
 * <p>A game learns of a contact only through an entity's events. So here too, a contact that no event of either class
 * reports is not published.
 */
public final class Contacts {
    /** A contact that ended because the other party left the world. */
    private record Loss(Pair pair, Collider survivor) {}

    private final LevelRun run;
    private final Consumer<Signal> fire;
    private final Space space = new Space();
    private final Map<LiveEntity, Collider> colliders = new HashMap<>();
    private final Set<Collider> moved = new LinkedHashSet<>();
    private final List<Loss> losses = new ArrayList<>();
    private List<ContactReport> reports = List.of();

    /** @param fire runs the bindings of an event */
    public Contacts(LevelRun run, Consumer<Signal> fire) {
        this.run = run;
        this.fire = fire;
    }

    /** What the last {@link #update} reported, in order. */
    public List<ContactReport> reports() {
        return reports;
    }

    /** @param order its place in the order in which entities were built */
    public void entered(LiveEntity entity, int order) {
        Shape shape = Shape.of(
                entity.plan().spec(),
                entity.plan().type().shapeOf(entity.plan().spec()),
                run.program().threeD());
        if (shape != null && !colliders.containsKey(entity)) {
            colliders.put(entity, new Collider(entity, shape, order));
            moved(entity);
        }
    }

    public void moved(LiveEntity entity) {
        Collider collider = colliders.get(entity);
        if (collider != null) {
            moved.add(collider);
        }
    }

    /** Ends its contacts. The other parties hear of it in the next {@link #update}. */
    public void left(LiveEntity entity) {
        Collider collider = colliders.remove(entity);
        if (collider != null) {
            moved.remove(collider);
            space.remove(collider);
            for (Pair pair : sorted(collider.pairs)) {
                part(pair);
                losses.add(new Loss(pair, pair.other(collider)));
            }
        }
    }

    /** Reports the contacts that ended, then those that began. All are found before any binding runs. */
    public void update() {
        reports = List.of();
        if (moved.isEmpty() && losses.isEmpty()) {
            return;
        }
        List<Pair> ended = new ArrayList<>();
        Map<Pair, Overlap.Parts> begun = new TreeMap<>(Pair.ORDER);
        for (Pair pair : candidates()) {
            Overlap.Parts parts = pair.touchingParts();
            boolean known = pair.first().pairs.contains(pair);
            if (known && parts == null) {
                ended.add(pair);
            } else if (!known && parts != null) {
                begun.put(pair, parts);
            }
        }
        List<Loss> lost = List.copyOf(losses);
        losses.clear();
        reports = new ArrayList<>();
        lost.forEach(this::reportLoss);
        sorted(ended).forEach(this::end);
        begun.forEach(this::begin);
    }

    private Set<Pair> candidates() {
        moved.forEach(this::place);
        Set<Pair> candidates = new HashSet<>();
        for (Collider collider : moved) {
            candidates.addAll(collider.pairs);
            if (collider.leaf != null) {
                space.addCandidates(collider, candidates);
            }
        }
        moved.clear();
        return candidates;
    }

    private void begin(Pair pair, Overlap.Parts parts) {
        if (!isPresent(pair.first()) || !isPresent(pair.second())) {
            return;
        }
        join(pair);
        if (pair.isTrigger()) {
            report(pair, Cause.ENTER, pair.reporters(), pair::otherEntity);
        } else {
            boolean threeD = run.program().threeD();
            Impact impact = Impact.of(pair, parts, run.world(), threeD);
            report(
                    pair,
                    Cause.START,
                    pair.reporters(),
                    side -> (side == pair.first() ? impact : impact.reversed())
                            .toRecord(pair.otherEntity(side), threeD));
        }
    }

    private void end(Pair pair) {
        if (pair.first().pairs.contains(pair)) {
            part(pair);
            report(pair, ending(pair), pair.reporters(), pair::otherEntity);
        }
    }

    private void reportLoss(Loss loss) {
        if (isPresent(loss.survivor) && loss.pair.reporters().contains(loss.survivor)) {
            report(loss.pair, ending(loss.pair), List.of(loss.survivor), side -> Null.NULL);
        }
    }

    private static Cause ending(Pair pair) {
        return pair.isTrigger() ? Cause.EXIT : Cause.END;
    }

    /** @param news what a side is told of the other party; JSON null if that has left the world */
    private void report(Pair pair, Cause cause, List<Collider> sides, Function<Collider, Value> news) {
        List<Signal> signals = new ArrayList<>();
        Contact contact = null;
        for (Collider side : sides) {
            for (EntityClass.Event event : side.events(cause, pair.other(side))) {
                Value value = event.givesSelf() ? side.entity.reference() : news.apply(side);
                signals.add(new Signal(side.entity, event.name(), value));
                if (contact == null) {
                    boolean namesOther = !event.givesSelf() && !value.isNull();
                    contact = new Contact(
                            Contact.Phase.valueOf(cause.name()),
                            side.entity,
                            namesOther ? pair.other(side).entity : null);
                }
            }
        }
        if (contact != null) {
            reports.add(new ContactReport(contact, signals));
            // Queued ahead of what the bindings send, as in a game, where the first signal is the first news of it.
            run.bus().publish(contact);
            signals.forEach(fire);
        }
    }

    private boolean isPresent(Collider collider) {
        return colliders.get(collider.entity) == collider;
    }

    private void place(Collider collider) {
        space.place(collider, run.world().position(collider.entity));
    }

    private static void join(Pair pair) {
        pair.first().pairs.add(pair);
        pair.second().pairs.add(pair);
    }

    private static void part(Pair pair) {
        pair.first().pairs.remove(pair);
        pair.second().pairs.remove(pair);
    }

    private static List<Pair> sorted(Collection<Pair> pairs) {
        return pairs.stream().sorted(Pair.ORDER).toList();
    }

    /** To be restored after the world's positions. */
    public Saved save() {
        List<Collider> present = List.copyOf(colliders.values());
        List<Pair> pairs = new ArrayList<>();
        for (Collider collider : present) {
            for (Pair pair : collider.pairs) {
                if (pair.first() == collider) {
                    pairs.add(pair);
                }
            }
        }
        List<ContactReport> savedReports = reports;
        Saved pending = Saved.all(List.of(Saved.of(moved), Saved.of(losses)));
        return () -> {
            List<Collider> before = List.copyOf(colliders.values());
            colliders.clear();
            present.forEach(collider -> colliders.put(collider.entity, collider));
            for (Collider collider : before) {
                collider.pairs.clear();
                if (!isPresent(collider)) {
                    space.remove(collider);
                }
            }
            present.forEach(this::place);
            pairs.forEach(Contacts::join);
            pending.restore();
            reports = savedReports;
        };
    }
}
