package dev.tickwire.runtime;

import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;

/**
 * The checksum that ends a recorded tick, by which a replay knows that the tick, its place in the take and the take's header
 * are as the game wrote them. It is taken of values, so that it holds when a tool formats the file or sorts its keys.
 */
public final class Seal {
    private int sum;

    /** @param header what {@link #of} gives for the take's header */
    public Seal(int header, int tick) {
        sum = mix(header + tick);
    }

    public Seal(Seal other) {
        sum = other.sum;
    }

    /** Takes in the next word or argument of the tick. */
    public void add(Value part) {
        sum = mix(sum + of(part));
    }

    /** Four digits, which let one damaged tick in 10,000 pass and take little room. */
    public int digits() {
        return (sum >>> 1) % 10_000;
    }

    public static int of(Value value) {
        if (value instanceof Num number) {
            return Double.isNaN(number.value()) ? 1 : mix(Double.hashCode(number.value()));
        }
        if (value instanceof Str text) {
            return text.value().hashCode() + 2;
        }
        if (value instanceof EntityRef entity) {
            return entity.name().hashCode() + 3;
        }
        int sum = value.isNull() ? 4 : value == Bool.TRUE ? 5 : value == Bool.FALSE ? 6 : 7;
        for (Value item : value.items()) {
            sum = mix(sum + of(item));
        }
        Obj members = value.asObj();
        for (int i = 0; i < members.size(); i++) {
            sum += mix(members.key(i).hashCode() + mix(of(members.value(i))));
        }
        return sum;
    }

    private static int mix(int bits) {
        int spread = (bits + 1) * 0x9E3779B1;
        return spread ^ (spread >>> 15);
    }
}
