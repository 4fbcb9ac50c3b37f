package dev.tickwire.ui.forms;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EditableTest {
    private final List<Value> things = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private final Editable all = new Editable("thing", things::stream, (label, change) -> {
        steps.add(label);
        things.replaceAll(change);
    });

    @Test
    void aValueThatDiffersReadsAsUnsetAndIsSetForAllInOneStep() {
        things.addAll(List.of(json("{'size':1}"), json("{'size':2,'own':true}")));
        Editable size = all.at("size");
        assertThat(List.of(size.isMixed(), size.isSet(), size.get().isNull())).containsOnly(true);
        size.set(Value.of(3));
        assertThat(things).containsExactly(json("{'size':3}"), json("{'size':3,'own':true}"));
        assertThat(steps).containsExactly("Set size");
    }

    @Test
    void unsettingRemovesTheObjectsOnItsPathButNotTheOneThatItStartsFrom() {
        things.add(json("{'a':{'b':{'c':1}},'d':{'e':1}}"));
        all.at("a", "b", "c").set(Null.NULL);
        all.at("d").at("e").set(Null.NULL);
        assertThat(things).containsExactly(json("{'d':{}}"));
    }

    @Test
    void aDifferenceIsFoundWithoutReadingWhatFollowsIt() {
        things.addAll(List.of(json("{'size':1}"), json("{'size':1}"), json("{'size':2}"), json("{'size':3}")));
        List<Value> read = new ArrayList<>();
        Editable noting = all.at("size")
                .view(
                        "size",
                        size -> {
                            read.add(size);
                            return size;
                        },
                        (old, size) -> size);

        assertThat(noting.isMixed()).isTrue();
        assertThat(read).containsExactly(Value.of(1), Value.of(2));
    }

    @Test
    void anItemThatIsGoneIsNotWritten() {
        things.add(json("[1]"));
        all.item("second", 1).set(Value.of(2));
        assertThat(things).containsExactly(json("[1]"));
    }

    @Test
    void whatIsSetIsReadBackAndNothingBesideItChanges() {
        Random random = new Random(1);
        things.addAll(List.of(Obj.EMPTY, Obj.EMPTY));
        Map<List<String>, Value> expected = new HashMap<>();
        for (int step = 0; step < 300; step++) {
            List<String> path = random.ints(3, 0, 2).mapToObj(key -> "k" + key).toList();
            Value value = random.nextBoolean() ? Null.NULL : Value.of(step);
            all.at(path.toArray(String[]::new)).set(value);
            expected.put(path, value);
            expected.forEach((each, wanted) ->
                    assertThat(all.at(each.toArray(String[]::new)).get()).isEqualTo(wanted));
        }
    }
}
