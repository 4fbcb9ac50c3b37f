package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.Outlet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What leaves one output pin: its links in order, until the graph is disposed; then its observers. */
final class Wire implements Outlet {

    private final Behaviour behaviour;
    private Inlet[] targets = new Inlet[1];
    private int targetCount;
    private List<Consumer<Value>> observers = List.of();

    /** The target, while there is one link and no observer. Most pins have just that, and loops would slow them. */
    private @Nullable Inlet sole;

    Wire(Behaviour behaviour) {
        this.behaviour = behaviour;
    }

    void linkTo(Inlet target) {
        if (targetCount == targets.length) {
            targets = Arrays.copyOf(targets, 2 * targetCount);
        }
        targets[targetCount++] = target;
        sole = targetCount == 1 && observers.isEmpty() ? target : null;
    }

    void observe(Consumer<Value> observer) {
        observers = new ArrayList<>(observers);
        observers.add(observer);
        sole = null;
    }

    @Override
    public void send(Value value) {
        if (sole == null) {
            sendToAll(value);
        } else if (!behaviour.isDisposed()) {
            sole.receive(value);
        }
    }

    private void sendToAll(Value value) {
        for (int i = 0; i < targetCount && !behaviour.isDisposed(); i++) {
            targets[i].receive(value);
        }
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).accept(value);
        }
    }
}
