package dev.tickwire.runtime;

import dev.tickwire.model.Loops;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.SavedRun.OpenContact;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.EntityClass.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the entities' trigger and collision events into the bus's contacts, and knows which are open.
 *
 * <p>When an entity leaves the world, the engine tells of its contacts late, or without its name, or not at all. So they
 * are ended here at that moment, and what the engine says of them afterwards is ignored.
 */
public final class Contacts {
    public static final int MOST_OPEN = 100_000;

    private final LevelRun run;

    /** How many contacts await each end: one, unless the other party is unnamed. */
    private final Map<Contact, Integer> open = new LinkedHashMap<>();

    private final Map<LiveEntity, Set<Contact>> openByParty = new HashMap<>();

    /** Both bodies report a collision, which is one contact. */
    private final Set<Contact> reportedThisTick = new HashSet<>();

    Contacts(LevelRun run) {
        this.run = run;
    }

    /** The events that may tell of an entity's contacts, by name. */
    public static Map<String, Event> eventsOf(LiveEntity entity) {
        Map<String, Event> events = new LinkedHashMap<>();
        EngineClasses.CONTACT_EVENTS.forEach(event -> events.put(event.name(), event));
        for (Event event : entity.plan().type().ownEvents()) {
            if (event.cause() != Cause.NONE) {
                events.put(event.name(), event);
            }
        }
        return events;
    }

    /** Publishes the contact that an event tells of, if it is news. An event that gives its own entity names no other. */
    public void report(LiveEntity entity, Event event, Value value) {
        String otherName = Operands.entityNameIn(value);
        LiveEntity other = otherName == null || otherName.equals(entity.name())
                ? null
                : run.entities().find(otherName);
        Contact contact = new Contact(event.cause(), entity, other, hasCounterpart(entity, event, other));
        boolean first = isFirstReport(contact);
        if (!contact.lasts()) {
            if (first) {
                run.bus().publish(contact);
            }
        } else if (!contact.phase().begins()) {
            end(asFiled(contact));
        } else if (!entity.hasLeft() && (other == null || !other.hasLeft())) {
            if (first || !open.containsKey(asFiled(contact.ending()))) {
                begin(contact);
            }
        } else if (first) {
            // The game's own listener ran before ours, and removed a party.
            run.bus().publish(contact);
            run.bus().publish(contact.ending());
        }
    }

    /** Whether some event tells of the other half of this contact. */
    private static boolean hasCounterpart(LiveEntity entity, Event event, @Nullable LiveEntity other) {
        Cause wanted = event.cause().opposite();
        List<Event> candidates = new ArrayList<>(entity.eventsFor(wanted, other));
        if (other != null && !wanted.isTrigger()) {
            candidates.addAll(other.eventsFor(wanted, entity));
        }
        boolean inherited = !entity.plan().type().ownEvents().contains(event);
        return inherited || Loops.any(candidates, candidate -> candidate.givesSelf() == event.givesSelf());
    }

    /** With several physics steps in a tick, a pair can part and touch again within it. */
    private boolean isFirstReport(Contact contact) {
        Contact opposite = new Contact(contact.phase().opposite(), contact.first(), contact.second(), contact.lasts());
        reportedThisTick.remove(opposite);
        reportedThisTick.remove(opposite.mirrored());
        return contact.second() == null
                || (!reportedThisTick.contains(contact.mirrored()) && reportedThisTick.add(contact));
    }

    private Contact asFiled(Contact ending) {
        return open.containsKey(ending) ? ending : ending.mirrored();
    }

    /** A pair that begins again has parted, whether or not the engine said so. */
    private void begin(Contact contact) {
        if (contact.second() != null) {
            end(asFiled(contact.ending()));
        }
        if (hasRoomFor(1)) {
            file(contact.ending(), 1);
            run.bus().publish(contact);
        } else {
            stopForCrowd(contact.first());
        }
    }

    private void file(Contact ending, int count) {
        open.merge(ending, count, Integer::sum);
        ending.parties()
                .forEach(party -> openByParty
                        .computeIfAbsent(party, unused -> new LinkedHashSet<>())
                        .add(ending));
    }

    private void end(Contact ending) {
        if (!open.containsKey(ending)) {
            return;
        }
        if (open.merge(ending, -1, Integer::sum) == 0) {
            open.remove(ending);
            ending.parties()
                    .forEach(party -> openByParty.computeIfPresent(
                            party, (unused, own) -> own.remove(ending) && own.isEmpty() ? null : own));
        }
        run.bus().publish(ending);
    }

    void endAllOf(LiveEntity entity) {
        for (Contact ending : new ArrayList<>(openByParty.getOrDefault(entity, Set.of()))) {
            while (open.containsKey(ending)) {
                end(ending);
            }
        }
    }

    public boolean hasRoomFor(int more) {
        return open.size() + more <= MOST_OPEN;
    }

    /** Ends the run, because more bodies are heaped up around this one than can be followed. */
    public void stopForCrowd(LiveEntity among) {
        String cause = "too many bodies in one place, around " + among.name() + " at "
                + Values.display(
                        run.world().position(among).toJson(run.program().threeD()));
        if (among.source() == LiveEntity.Source.SPAWN) {
            run.spawner().stopRun(cause);
        } else {
            run.firings().endRun(cause, List.of());
        }
    }

    void endTick() {
        reportedThisTick.clear();
    }

    List<OpenContact> save(EntityNumbers numbers) {
        return open.entrySet().stream()
                .map(entry -> new OpenContact(numbers.of(entry.getKey()), entry.getValue()))
                .toList();
    }

    void restore(List<OpenContact> saved, EntityNumbers numbers) {
        open.clear();
        openByParty.clear();
        reportedThisTick.clear();
        saved.forEach(each -> file(numbers.contact(each.ending()), each.count()));
    }
}
