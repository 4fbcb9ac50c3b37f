package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.Outlet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** What leaves one output pin: its links in order, until the graph is disposed; then its observers. */
final class Wire implements Outlet {

    private final Behaviour behaviour;
    private Inlet[] targets = new Inlet[1];
    private int targetCount;
    private List<Consumer<Value>> observers = List.of();

    Wire(Behaviour behaviour) {
        this.behaviour = behaviour;
    }

    void linkTo(Inlet target) {
        if (targetCount == targets.length) {
            targets = Arrays.copyOf(targets, 2 * targetCount);
        }
        targets[targetCount++] = target;
    }

    void observe(Consumer<Value> observer) {
        observers = new ArrayList<>(observers);
        observers.add(observer);
    }

    @Override
    public void send(Value value) {
        for (int i = 0; i < targetCount && !behaviour.isDisposed(); i++) {
            targets[i].receive(value);
        }
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).accept(value);
        }
    }
}
