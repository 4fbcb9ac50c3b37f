package dev.tickwire.sim.contact;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Contact;
import dev.tickwire.runtime.LiveEntity;
import java.util.List;

/**
 * A contact as the engine reports it: through events of its participants, in this order, bound or not.
 *
 * @param contact its first entity is that of the first signal
 */
public record ContactReport(Contact contact, List<Signal> signals) {
    /** One firing of an entity's observable. */
    public record Signal(LiveEntity entity, String event, Value value) {}
}
