package dev.tickwire.runtime;

import dev.tickwire.model.Entity;

/** An entry of an entity's {@code events} that the engine builds, and so one behaviour. */
public record BindingPlan(String event, GraphPlan graph) {

    /** Whether it needs no {@code in}. */
    public boolean isAttachment() {
        return event.equals(Entity.ATTACH_EVENT);
    }

    /** One of its graphs on an entity: {@code Door1}, or for a nested one {@code Coin · onCollected › sparkle}. Two may read alike. */
    public String label(String entity, ScopePlan scope) {
        String behaviour = isAttachment() ? entity : entity + " · " + event;
        // An inline binding has a graph that the user never sees.
        boolean nested =
                scope.parent() >= 0 && graph.scopes().get(scope.parent()).blueprint() != null;
        return nested ? behaviour + " › " + scope.blueprint() : behaviour;
    }
}
