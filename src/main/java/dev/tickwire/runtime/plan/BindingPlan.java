package dev.tickwire.runtime.plan;

import dev.tickwire.model.Entity;

/** An entry of an entity's {@code events} that the engine builds, and so one behaviour. */
public record BindingPlan(String event, GraphPlan graph) {

    /** Whether it needs no {@code in}. */
    public boolean isAttachment() {
        return event.equals(Entity.ATTACH_EVENT);
    }
}
