package dev.tickwire.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lists and texts share what they grew from, which must never show. */
class AppendingTest {
    @Property(tries = 50, seed = "1")
    void everyVersionOfAListKeepsItsOwnItemsAndSize(@ForAll long seed) {
        Random random = new Random(seed);
        List<Arr> versions = new ArrayList<>(List.of(Arr.EMPTY));
        List<Arr> copies = new ArrayList<>(versions);
        for (int i = 0; i < 100; i++) {
            int from = random.nextInt(4) == 0 ? random.nextInt(i + 1) : i;
            Value item = random.nextBoolean() ? Value.of(i) : Arr.of(Value.of(i));
            List<Value> items = new ArrayList<>(copies.get(from).items());
            items.add(item);
            versions.add(versions.get(from).plus(item));
            copies.add(new Arr(items));
        }

        assertThat(versions).isEqualTo(copies).hasSameHashCodeAs(copies);
        assertThat(versions.stream().map(ValueSize::of))
                .isEqualTo(copies.stream().map(ValueSize::of).toList());
    }

    @Property(tries = 50, seed = "2")
    void joinedTextIsItsPartsInOrderWheneverItIsRead(@ForAll long seed) {
        Random random = new Random(seed);
        Str text = new Str("");
        String expected = "";
        for (int i = 0; i < 200; i++) {
            String part = Integer.toString(i).repeat(random.nextInt(random.nextInt(9) == 0 ? 200 : 4));
            boolean atEnd = random.nextInt(4) > 0;
            text = atEnd ? text.plus(new Str(part)) : new Str(part).plus(text);
            expected = atEnd ? expected + part : part + expected;
            if (random.nextInt(30) == 0) {
                assertThat(text.value()).isEqualTo(expected);
            }
        }

        assertThat(text).isEqualTo(new Str(expected)).hasSameHashCodeAs(new Str(expected));
    }
}
