package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * An item of the bus's queue.
 *
 * @param payload plain JSON; unused for a contact, whose data is made only if someone asks
 * @param sender null from outside the level
 * @param to null for a broadcast
 * @param targetAlive false if there is a target, and it was not in the world at sending
 */
public record BusEvent(
        Ticket ticket,
        String name,
        Value payload,
        @Nullable LiveNode sender,
        @Nullable String to,
        boolean targetAlive,
        @Nullable Contact contact) {

    public Value data() {
        return contact == null ? payload : contact.data();
    }

    public @Nullable String by() {
        return sender == null ? null : sender.owner().name();
    }

    /** {@code {name, data, by, to}}, as receivers get it. */
    public Obj toRecord() {
        return Obj.EMPTY
                .with("name", name)
                .with("data", data())
                .with("by", Value.of(by()))
                .with("to", Value.of(to));
    }
}
