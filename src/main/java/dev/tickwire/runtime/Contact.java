package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two entities starting or ceasing to touch.
 *
 * @param first the trigger, if this is a trigger contact
 * @param second null where the engine does not name the other party
 * @param lasts whether it is one of a beginning and an end, and not a single moment as with a pick-up
 */
public record Contact(
        Cause phase, LiveEntity first, @Nullable LiveEntity second, boolean lasts) {

    public boolean isTrigger() {
        return phase.isTrigger();
    }

    /** The end of this contact, which may be this very one. */
    Contact ending() {
        return new Contact(phase.begins() ? phase.opposite() : phase, first, second, lasts);
    }

    /** The same as the other party reports it; a trigger contact has only the one form. */
    Contact mirrored() {
        return isTrigger() || second == null
                ? this
                : new Contact(phase, /* first= */ second, /* second= */ first, lasts);
    }

    List<LiveEntity> parties() {
        return second == null ? List.of(first) : List.of(first, second);
    }

    Obj data() {
        return Obj.EMPTY
                .with("phase", phase.label())
                .with(isTrigger() ? "trigger" : "a", first.name())
                .with(isTrigger() ? "other" : "b", Value.of(second == null ? null : second.name()));
    }

    /** The parties' nodes that have this hook, in behaviour order. */
    List<LiveNode> nodesWith(Hook hook) {
        List<LiveNode> nodes = new ArrayList<>();
        for (LiveEntity party : parties()) {
            party.behaviours().forEach(behaviour -> nodes.addAll(behaviour.nodesWith(hook)));
        }
        nodes.sort(Comparator.comparingInt(node -> node.behaviour().order()));
        return nodes;
    }
}
