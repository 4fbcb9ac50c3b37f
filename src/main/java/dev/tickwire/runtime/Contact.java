package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two entities starting or ceasing to touch.
 *
 * @param first the trigger, if this is a trigger contact
 * @param second null where the engine does not know the other party
 */
public record Contact(
        Phase phase, LiveEntity first, @Nullable LiveEntity second) {

    /** The first two are a trigger's, the others a collision's. */
    public enum Phase {
        ENTER("enter"),
        EXIT("exit"),
        START("start"),
        END("end");

        private final String label;

        Phase(String label) {
            this.label = label;
        }
    }

    public boolean isTrigger() {
        return phase == Phase.ENTER || phase == Phase.EXIT;
    }

    Obj data() {
        return Obj.EMPTY
                .with("phase", phase.label)
                .with(isTrigger() ? "trigger" : "a", first.name())
                .with(isTrigger() ? "other" : "b", Value.of(second == null ? null : second.name()));
    }

    /** The participants' behaviours, in behaviour order. */
    List<Behaviour> behaviours() {
        List<Behaviour> behaviours = new ArrayList<>(first.behaviours());
        if (second != null) {
            behaviours.addAll(second.behaviours());
        }
        behaviours.sort(Comparator.comparingInt(Behaviour::order));
        return behaviours;
    }
}
