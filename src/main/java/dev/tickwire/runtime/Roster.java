package dev.tickwire.runtime;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.List;

/** Gives behaviours their start and their ticks, in behaviour order, at a cost that only those who want them pay. */
final class Roster {

    private final List<Behaviour> ticking = new ArrayList<>();
    private final List<Behaviour> unstarted = new ArrayList<>();

    void add(LiveEntity entity) {
        for (Behaviour behaviour : entity.behaviours) {
            if (!behaviour.nodesWith(Hook.TICK).isEmpty()) {
                ticking.add(behaviour);
            }
        }
    }

    /** A behaviour that is out of the world at its turn waits again when its entity is restored. */
    void awaitStart(LiveEntity entity) {
        unstarted.addAll(entity.behaviours);
    }

    void startWaiting(Firings firings) {
        int next = 0;
        for (; next < unstarted.size() && !firings.isHalted(); next++) {
            Behaviour behaviour = unstarted.get(next);
            if (!behaviour.started && behaviour.isAwake()) {
                behaviour.started = true;
                behaviour.callAwake(Hook.START, Null.NULL);
            }
        }
        unstarted.subList(0, next).clear();
    }

    void tick(double seconds) {
        Value length = Value.of(seconds);
        for (int i = 0; i < ticking.size(); i++) {
            Behaviour behaviour = ticking.get(i);
            if (behaviour.started) {
                behaviour.callAwake(Hook.TICK, length);
            }
        }
    }

    void dropDisposed() {
        ticking.removeIf(Behaviour::isDisposed);
    }

    Saved save() {
        return Saved.all(List.of(Saved.of(ticking), Saved.of(unstarted)));
    }
}
