package dev.tickwire.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class RewriteTest {
    private static String rewrite(String singleQuoted, UnaryOperator<Obj> change) {
        JsonSource source = JsonSource.parse(singleQuoted.replace('\'', '"'));
        return source.rewrite(change.apply(source.value().asObj())).replace('"', '\'');
    }

    @Test
    void whatAnEditLeavesAloneKeepsItsSpellingAndSpacing() {
        assertThat(rewrite(
                        "\uFEFF {'\\u0061' :1.50 ,'b':[1E3,  -0.0],'c':'\\/\\u00e9', 'd':1}\r\n\r\n",
                        json -> json.with("d", 2)))
                .isEqualTo("\uFEFF {'\\u0061' :1.50 ,'b':[1E3,  -0.0],'c':'\\/\\u00e9', 'd':2}\r\n\r\n");
    }

    @Test
    void newPartsTakeTheFilesIndentationAndLineEnds() {
        assertThat(rewrite(
                        "{\r\n\t'a': [\r\n\t\t{\r\n\t\t\t'x': 1.0\r\n\t\t}\r\n\t]\r\n}",
                        json -> json.with("b", Arr.of(Obj.EMPTY.with("y", 2)))))
                .isEqualTo(
                        "{\r\n\t'a': [\r\n\t\t{\r\n\t\t\t'x': 1.0\r\n\t\t}\r\n\t],\r\n\t'b': [\r\n\t\t{\r\n\t\t\t'y': 2\r\n\t\t}\r\n\t]\r\n}");
    }

    @Test
    void aFileOfOneLineStaysOneLine() {
        assertThat(rewrite("{'a':[]}\n", json -> json.with("a", Graphs.json("[{'b': 1, 'c': 2}]"))))
                .isEqualTo("{'a':[{'b':1,'c':2}]}\n");
    }

    @Test
    void removingAndReorderingItemsKeepsTheTextOfEach() {
        assertThat(rewrite(
                        "{'n': [{'v': 1.0}, {'v': 2.00}, {'v': 3.000}]}",
                        json -> json.with(
                                "n",
                                Arr.of(
                                        json.get("n").items().get(2),
                                        json.get("n").items().get(0)))))
                .isEqualTo("{'n': [{'v': 3.000}, {'v': 1.0}]}");
    }

    @Test
    void anEditedItemIsFoundThoughItsNeighbourWent() {
        assertThat(rewrite(
                        "{'n': [{'id': 'a'}, {'id': 'b', 'k': 1.0, 'v': 0}]}",
                        json -> json.with(
                                "n", Arr.of(json.get("n").items().get(1).asObj().with("v", 1)))))
                .isEqualTo("{'n': [{'id': 'b', 'k': 1.0, 'v': 1}]}");
    }

    @Test
    void aRenamedMemberKeepsTheTextOfItsValue() {
        assertThat(rewrite("{'a': [ 1.0 ], 'b': 2}", json -> json.renamed("a", "z")))
                .isEqualTo("{'z': [ 1.0 ], 'b': 2}");
    }

    @Test
    void aNewItemInAListOnOneLineOpensItIfTheLineWouldGrowLong() {
        String node = "{ 'id': 'remove', 'type': 'RemoveEntity', 'settings': { 'dispose': true } }";
        assertThat(rewrite(
                        "{\n  'nodes': [" + node + "]\n}",
                        json -> json.with(
                                "nodes",
                                ((Arr) json.get("nodes"))
                                        .plus(Graphs.json(
                                                "{'id': 'wait', 'type': 'Delay', 'settings': {'seconds': 2}}")))))
                .isEqualTo("{\n  'nodes': [\n    " + node
                        + ",\n    { 'id': 'wait', 'type': 'Delay', 'settings': { 'seconds': 2 } }\n  ]\n}");
    }

    @Test
    void duplicateKeysStayUntilTheirOwnObjectIsEdited() {
        assertThat(rewrite("{'o': {'a': 1, 'a': 2}, 'b': 0}", json -> json.with("b", 1)))
                .isEqualTo("{'o': {'a': 1, 'a': 2}, 'b': 1}");
        assertThat(rewrite("{'a': 1, 'b': 0, 'a': 2.0}", json -> json.with("b", 1)))
                .isEqualTo("{'a': 2.0, 'b': 1}");
    }

    @Test
    void anyChangeToAnyTextReadsBackAsThatChange() {
        List<UnaryOperator<String>> looks = List.of(
                text -> text,
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("  ", "\t"),
                text -> text.replace(",\n", "\n, "),
                text -> Json.compact(Json.parse(text)));
        for (int seed = 0; seed < 3000; seed++) {
            RandomJson random = new RandomJson(seed);
            Value first = random.object(4);
            String text = looks.get(seed % looks.size()).apply(Json.pretty(first));
            JsonSource source = JsonSource.parse(text);
            Value changed = random.changed(random.changed(source.value()));
            assertThat(Json.parse(source.rewrite(changed))).as("seed %d", seed).isEqualTo(changed);
            assertThat(source.rewrite(first)).isEqualTo(text);
        }
    }
}
