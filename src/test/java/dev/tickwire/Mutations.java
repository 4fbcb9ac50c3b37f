package dev.tickwire;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded damage to JSON, of the kinds that editing by hand does. */
public final class Mutations {
    private static final List<Value> STRAYS = Graphs.json(
                    "[null, 0, -1.5, true, '', 'in', 'Subgraph', '$level', 'Log', [], {}, [null], {'$expr':'vars.('}, {'$entity':'x'}]")
            .items();

    private Mutations() {}

    /** A value that differs in one spot: something is replaced, dropped, doubled, swapped or added. It may equal the old. */
    public static Value mutate(Value value, Random random) {
        boolean here = random.nextInt(7) == 0;
        if (value instanceof Obj object && !object.isEmpty()) {
            String key = object.key(random.nextInt(object.size()));
            if (!here) {
                return object.with(key, mutate(object.get(key), random));
            }
            return switch (random.nextInt(3)) {
                case 0 -> object.without(key);
                case 1 -> object.with(key + "x", object.get(key));
                default -> object.with(key, stray(random));
            };
        }
        if (value.items().isEmpty()) {
            return stray(random);
        }
        List<Value> items = new ArrayList<>(value.items());
        int at = random.nextInt(items.size());
        switch (here ? random.nextInt(3) : 3) {
            case 0 -> items.remove(at);
            case 1 -> items.add(items.get(at));
            case 2 -> Collections.swap(items, at, random.nextInt(items.size()));
            default -> items.set(at, mutate(items.get(at), random));
        }
        return new Arr(items);
    }

    public static Level mutate(Level level, Random random) {
        return new Level(mutate(level.json(), random).asObj());
    }

    private static Value stray(Random random) {
        return STRAYS.get(random.nextInt(STRAYS.size()));
    }
}
