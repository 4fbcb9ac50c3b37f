package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Contact;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.EntityClass;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the engine's trigger and collision events into the bus's contacts. Both bodies report a collision, which is one
 * contact.
 */
final class ContactReports {
    private record Touch(Contact.Phase phase, LiveEntity first, LiveEntity second) {}

    private static final Map<String, Contact.Phase> STOCK_EVENTS = Map.of(
            "onEntityEntered", Contact.Phase.ENTER,
            "onEntityLeft", Contact.Phase.EXIT,
            "onCollisionStart", Contact.Phase.START,
            "onCollisionEnd", Contact.Phase.END);

    private final LevelRun run;
    private final Set<Touch> thisTick = new HashSet<>();

    ContactReports(LevelRun run) {
        this.run = run;
    }

    /**
     * The events that may tell of an entity's contacts: the engine's, which a game's class can inherit, and those
     * declared for its class.
     */
    static Set<String> eventsOf(LiveEntity entity) {
        Set<String> events = new HashSet<>(STOCK_EVENTS.keySet());
        for (EntityClass.Event event : entity.plan().type().ownEvents()) {
            if (event.cause() != EntityClass.Cause.NONE) {
                events.add(event.name());
            }
        }
        return events;
    }

    private static Contact.@Nullable Phase phaseOf(LiveEntity entity, String name) {
        for (EntityClass.Event event : entity.plan().type().ownEvents()) {
            if (event.name().equals(name) && event.cause() != EntityClass.Cause.NONE) {
                return Contact.Phase.valueOf(event.cause().name());
            }
        }
        return STOCK_EVENTS.get(name);
    }

    /**
     * Publishes the contact that an event tells of, if it tells of a new one. An event that gives its own entity does
     * not name the other.
     */
    void report(LiveEntity entity, String event, Value value) {
        Contact.Phase phase = phaseOf(entity, event);
        if (phase == null) {
            return;
        }
        String otherName = Operands.entityNameIn(value);
        LiveEntity other = otherName == null || otherName.equals(entity.name())
                ? null
                : run.entities().find(otherName);
        Contact contact = new Contact(phase, entity, other);
        if (other == null || isNew(contact, other)) {
            run.bus().publish(contact);
        }
    }

    /** With several physics steps in a tick, a pair can part and touch again within it. */
    private boolean isNew(Contact contact, LiveEntity other) {
        boolean swap = !contact.isTrigger() && contact.first().name().compareTo(other.name()) > 0;
        LiveEntity first = swap ? other : contact.first();
        LiveEntity second = swap ? contact.first() : other;
        Contact.Phase opposite = switch (contact.phase()) {
            case ENTER -> Contact.Phase.EXIT;
            case EXIT -> Contact.Phase.ENTER;
            case START -> Contact.Phase.END;
            case END -> Contact.Phase.START;
        };
        thisTick.remove(new Touch(opposite, first, second));
        return thisTick.add(new Touch(contact.phase(), first, second));
    }

    void endTick() {
        thisTick.clear();
    }
}
