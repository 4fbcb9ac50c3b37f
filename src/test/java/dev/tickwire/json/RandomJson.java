package dev.tickwire.json;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded values, and seeded changes to them. */
final class RandomJson {
    private static final List<String> TEXTS =
            List.of("", "id", "name", "a.b", "дверь", "門", "😀", "\"\\/", "\n\t\u0001", "}],:");

    private final Random random;

    RandomJson(long seed) {
        random = new Random(seed);
    }

    Value value(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 9)) {
            case 0 -> random.nextBoolean() ? Null.NULL : Value.of(random.nextBoolean());
            case 1 -> new Num(random.nextInt(5));
            case 2 -> new Num(Math.scalb(random.nextDouble() - 0.5, random.nextInt(400) - 200));
            case 3, 4 -> new Str(text());
            case 5, 6 ->
                new Arr(Stream.generate(() -> value(depth - 1))
                        .limit(random.nextInt(5))
                        .toList());
            default -> object(depth);
        };
    }

    Obj object(int depth) {
        Obj object = Obj.EMPTY;
        for (int left = random.nextInt(6); left > 0; left--) {
            object = object.with(text(), value(depth - 1));
        }
        return object;
    }

    Value changed(Value value) {
        int size = JsonWriter.children(value).size();
        if (size == 0 || random.nextInt(12) == 0) {
            return value(2);
        }
        int at = random.nextInt(size);
        if (value instanceof Obj object) {
            return switch (random.nextInt(6)) {
                case 0 -> object.without(object.key(at));
                case 1 -> object.with(text(), value(2));
                case 2 -> object.renamed(object.key(at), "key" + random.nextLong());
                case 3 -> object.without(object.key(at)).with(object.key(at), object.value(at));
                default -> object.with(object.key(at), changed(object.value(at)));
            };
        }
        List<Value> items = new ArrayList<>(value.items());
        switch (random.nextInt(5)) {
            case 0 -> items.remove(at);
            case 1 -> items.add(at, value(2));
            case 2 -> Collections.shuffle(items, random);
            default -> items.set(at, changed(items.get(at)));
        }
        return new Arr(items);
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }
}
