package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The links that leave one output pin. They fire in order, until the graph is disposed. */
final class LinkOutlet implements Outlet {
    private final Behaviour behaviour;
    private final Inlet first;

    /** Most pins have one link, and a loop over the others would slow them. */
    private final Inlet @Nullable [] others;

    LinkOutlet(Behaviour behaviour, List<Inlet> targets) {
        this.behaviour = behaviour;
        first = targets.get(0);
        others = targets.size() == 1 ? null : targets.subList(1, targets.size()).toArray(new Inlet[0]);
    }

    @Override
    public void send(Value value) {
        if (!behaviour.isDisposed()) {
            first.receive(value);
        }
        for (int i = 0; others != null && i < others.length && !behaviour.isDisposed(); i++) {
            others[i].receive(value);
        }
    }
}
