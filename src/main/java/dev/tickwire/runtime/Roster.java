package dev.tickwire.runtime;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Gives behaviours their start and their ticks, in behaviour order, at a cost that only those who want them pay. */
final class Roster {

    private final List<Behaviour> ticking = new ArrayList<>();
    private final List<LiveEntity> unstarted = new ArrayList<>();

    void add(LiveEntity entity) {
        for (Behaviour behaviour : entity.behaviours) {
            if (!behaviour.nodesWith(Hook.TICK).isEmpty()) {
                ticking.add(behaviour);
            }
        }
    }

    /** A behaviour that is out of the world at its turn waits again when its entity is restored. */
    void awaitStart(LiveEntity entity) {
        unstarted.add(entity);
    }

    void startWaiting(Firings firings) {
        int next = 0;
        while (next < unstarted.size() && start(unstarted.get(next), firings)) {
            next++;
        }
        unstarted.subList(0, next).clear();
    }

    /** Gives false if the tick was cut off before all its behaviours had their turn. */
    private static boolean start(LiveEntity entity, Firings firings) {
        for (Behaviour behaviour : entity.behaviours) {
            if (firings.isHalted()) {
                return false;
            }
            if (!behaviour.started && behaviour.isAwake()) {
                behaviour.started = true;
                behaviour.callAwake(Hook.START, Null.NULL);
            }
        }
        return true;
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

    List<Integer> save(EntityNumbers numbers) {
        return unstarted.stream().map(numbers::of).toList();
    }

    void restore(List<Integer> saved, Collection<LiveEntity> entities, EntityNumbers numbers) {
        ticking.clear();
        entities.forEach(this::add);
        dropDisposed();
        unstarted.clear();
        saved.forEach(number -> unstarted.add(numbers.entity(number)));
    }
}
