package dev.tickwire.runtime.plan;

import dev.tickwire.model.Binding;
import dev.tickwire.model.Entity;

/** An entry of an entity's {@code events} that the engine builds, and so one behaviour. */
public record BindingPlan(String event, GraphPlan graph) {

    /** The id of the one node of an inline binding. */
    public static final String INLINE_NODE = Binding.Inline.NODE_ID;

    /** Whether it needs no {@code in}. */
    public boolean isAttachment() {
        return event.equals(Entity.ATTACH_EVENT);
    }
}
