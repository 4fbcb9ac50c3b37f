package dev.tickwire.check;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What may arrive at a pin, over all the ways that lead there.
 *
 * @param bits one for each {@link ValueType}, and the three of the constants here
 */
record Carried(int bits) {
    private static final List<ValueType> TYPES = List.of(ValueType.values());

    private static final Map<ValueType, Carried> BY_TYPE = table(type -> new Carried(1 << TYPES.indexOf(type)));

    /** For each type, all that will do for it. */
    private static final Map<ValueType, Carried> FITTING = table(
            wanted -> TYPES.stream().filter(wanted::accepts).map(Carried::of).reduce(new Carried(0), Carried::or));

    /** What a pin carries that never fires. */
    static final Carried NONE = new Carried(0);

    static final Carried ANY = of(ValueType.ANY);

    /** The data of a bus event: anything but an entity, which travels as its name. */
    static final Carried BUS_DATA = new Carried(1 << 20);

    /** The entity that owns the behaviour. */
    static final Carried OWNER = new Carried(1 << 21);

    /** The value of an event of the game's, which is often the entity itself. */
    static final Carried PERHAPS_OWNER = new Carried(1 << 22);

    private static Map<ValueType, Carried> table(Function<ValueType, Carried> entry) {
        Map<ValueType, Carried> table = new EnumMap<>(ValueType.class);
        TYPES.forEach(type -> table.put(type, entry.apply(type)));
        return table;
    }

    static Carried of(ValueType type) {
        return Objects.requireNonNull(BY_TYPE.get(type));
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
        if (node.is("Self") || (node.is("Value") && node.isSelf(Steering.VALUE))) {
            return OWNER;
        }
        Value constant = node.is("Value") ? node.constant(Steering.VALUE) : null;
        if (constant != null) {
            return of(ValueType.of(Values.decode(constant)));
        }
        if (output == null) {
            return ANY;
        }
        return output.type() == ValueType.ANY && node.entry.onBus != null && !node.entry.onBus.sends()
                ? BUS_DATA
                : of(output.type());
    }

    Carried or(Carried other) {
        int all = bits | other.bits;
        return all == bits ? this : all == other.bits ? other : new Carried(all);
    }

    boolean has(Carried other) {
        return (bits & other.bits) != 0;
    }

    /** With the constants that are no type joined by the type of what they stand for. */
    private Carried plain() {
        return or(has(OWNER) ? of(ValueType.ENTITY) : NONE).or(has(BUS_DATA) || has(PERHAPS_OWNER) ? ANY : NONE);
    }

    List<ValueType> types() {
        Carried plain = plain();
        return TYPES.stream().filter(type -> plain.has(of(type))).toList();
    }

    /** Whether something arrives, and none of it will do. A Branch on the way may filter, so one fitting type is enough. */
    boolean neverFits(ValueType wanted) {
        return wanted != ValueType.ANY && bits != 0 && !plain().has(Objects.requireNonNull(FITTING.get(wanted)));
    }

    String words() {
        return types().stream().map(Mismatch::words).collect(Collectors.joining(" or "));
    }
}
