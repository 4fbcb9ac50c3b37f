package dev.tickwire.check;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What may arrive at a pin, over all the ways that lead there.
 *
 * @param bits one for each {@link ValueType}, and the three of the constants here
 */
record Carried(int bits) {
    private static final List<ValueType> TYPES = List.of(ValueType.values());

    /** What a pin carries that never fires. */
    static final Carried NONE = new Carried(0);

    static final Carried ANY = of(ValueType.ANY);

    /** The data of a bus event: anything but an entity, which travels as its name. */
    static final Carried BUS_DATA = new Carried(1 << 20);

    /** The entity that owns the behaviour. */
    static final Carried OWNER = new Carried(1 << 21);

    /** The value of an event of the game's, which is often the entity itself. */
    static final Carried PERHAPS_OWNER = new Carried(1 << 22);

    static Carried of(ValueType type) {
        return new Carried(1 << TYPES.indexOf(type));
    }

    static Carried by(EntityClass type, String eventName) {
        EntityClass.Event event = type.event(eventName);
        if (event == null) {
            return type.origin() == Origin.ENGINE ? NONE : PERHAPS_OWNER;
        }
        if (event.givesSelf()) {
            return OWNER;
        }
        boolean open = type.origin() != Origin.ENGINE
                && event.cause() == EntityClass.Cause.NONE
                && (event.type() == ValueType.ANY || event.type() == ValueType.ENTITY);
        return open ? PERHAPS_OWNER : of(event.type());
    }

    /** What an output gives that does not pass its trigger's value on. */
    static Carried by(Node node, @Nullable Output output) {
        if (node.is("Self") || (node.is("Value") && node.isSelf("value"))) {
            return OWNER;
        }
        Value constant = node.is("Value") ? node.constant("value") : null;
        if (constant != null) {
            return of(ValueType.of(Values.decode(constant)));
        }
        if (output == null) {
            return ANY;
        }
        return output.type() == ValueType.ANY && node.settingThat(Naming.Subject.BUS_EVENT, Naming.Use.HEARS) != null
                ? BUS_DATA
                : of(output.type());
    }

    Carried or(Carried other) {
        return new Carried(bits | other.bits);
    }

    boolean has(Carried other) {
        return (bits & other.bits) != 0;
    }

    List<ValueType> types() {
        Carried plain = or(has(OWNER) ? of(ValueType.ENTITY) : NONE).or(has(BUS_DATA.or(PERHAPS_OWNER)) ? ANY : NONE);
        return TYPES.stream().filter(type -> plain.has(of(type))).toList();
    }

    /** Whether something arrives, and none of it will do. A Branch on the way may filter, so one fitting type is enough. */
    boolean neverFits(ValueType wanted) {
        return wanted != ValueType.ANY && bits != 0 && types().stream().noneMatch(wanted::accepts);
    }

    String words() {
        return types().stream().map(Mismatch::words).collect(Collectors.joining(" or "));
    }
}
