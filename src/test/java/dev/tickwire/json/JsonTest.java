package dev.tickwire.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tickwire.Graphs;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JsonTest {
    @ParameterizedTest
    @CsvSource({
        "1.0, 1",
        "-0, 0",
        "0.1, 0.1",
        "1e2, 100",
        "1e20, 100000000000000000000",
        "1e21, 1e+21",
        "0.000001, 0.000001",
        "1e-7, 1e-7",
        "-1.5e-9, -1.5e-9",
        "2e23, 2e+23",
        "5e-324, 5e-324",
        "9007199254740993, 9007199254740992",
        "123456789012345678901, 123456789012345680000",
        "0.30000000000000004, 0.30000000000000004",
        "1.7976931348623157e308, 1.7976931348623157e+308",
        "1e999, null"
    })
    void numbersAreSpelledAsJavaScriptSpellsThem(String written, String expected) {
        assertThat(Json.compact(Json.parse(written))).isEqualTo(expected);
    }

    @Test
    void onlyWhatMustBeIsEscaped() {
        assertThat(Json.compact(new Str("é/😀\"\\\n\u0001\uD800"))).isEqualTo("\"é/😀\\\"\\\\\\n\\u0001\\ud800\"");
    }

    @Test
    void everyFormOfTextGivesItsValueBack() {
        for (int seed = 0; seed < 500; seed++) {
            Value value = new RandomJson(seed).value(4);
            assertThat(List.of(Json.compact(value), Json.inline(value), Json.pretty(value)))
                    .allSatisfy(text -> assertThat(Json.parse(text)).isEqualTo(value));
        }
    }

    @Test
    void prettyTextHasALineForEachObjectOfAList() {
        assertThat(Json.pretty(Graphs.json("{'nodes': [{'id': 'a', 'at': [1, 2]}], 'links': []}")))
                .isEqualTo("""
                {
                  "nodes": [
                    { "id": "a", "at": [1, 2] }
                  ],
                  "links": []
                }""");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("", 1, 1, "empty"),
                arguments("\uFEFF \r\n", 1, 1, "empty"),
                arguments("{\n  // why\n}", 2, 3, "no comments"),
                arguments("{\"a\": 1 /* why */}", 1, 9, "no comments"),
                arguments("{\"a\": 1}\n// end", 2, 1, "no comments"),
                arguments("# title\n{}", 1, 1, "no comments"),
                arguments("{\r\n\"a\": 1,\r\n}", 2, 7, "trailing comma"),
                arguments("[1,\r2,\r]", 2, 2, "trailing comma"),
                arguments("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n\"a\": 2\n>>>>>>> b\n}", 2, 1, "conflict markers"),
                arguments("```json\n{}\n```", 1, 1, "code fence"),
                arguments("{}\n```", 2, 1, "code fence"),
                arguments("{\"a\": [1,\n", 2, 1, "cut short"),
                arguments("{\"a\": \"b", 1, 9, "cut short"),
                arguments("{\"a\": tru", 1, 10, "cut short"),
                arguments("{\"a\": 1.", 1, 9, "cut short"),
                arguments("{'a': 1}", 1, 2, "double quotes"),
                arguments("{\"a\": “b”}", 1, 7, "double quotes"),
                arguments("{a: 1}", 1, 2, "a key in double quotes"),
                arguments("{\"a\": True}", 1, 7, "True is not a JSON value"),
                arguments("{\"a\": NaN}", 1, 7, "NaN is not a JSON value"),
                arguments("{\"a\": 01}", 1, 7, "01 is not a JSON number"),
                arguments("{\"a\": +1}", 1, 7, "+1 is not a JSON number"),
                arguments("{\"a\": .5}", 1, 7, ".5 is not a JSON number"),
                arguments("{\"color\": 0xff00ff}", 1, 11, "0xff00ff is not a JSON number"),
                arguments("{\"a\": 1\n\"b\": 2}", 2, 1, "expected a comma"),
                arguments("{\"a\" 1}", 1, 6, "expected a colon"),
                arguments("{\"a\": }", 1, 7, "expected a value"),
                arguments("{\"a\": [1}", 1, 9, "expected ]"),
                arguments("{\"a\": \"b\n}", 1, 9, "closing quote"),
                arguments("{\"a\": \"C:\\game\"}", 1, 11, "backslash"),
                arguments("{\"a\":\u00A01}", 1, 6, "U+00A0"),
                arguments("{\"a\": [1,\n ],\n\"b\": 1}", 1, 9, "trailing comma"),
                arguments("[1,,2]", 1, 4, "expected a value"),
                arguments("[1.5.2]", 1, 2, "1.5.2 is not a JSON number"),
                arguments("{\"\\ud800\": 1}", 1, 9, "half of a character"),
                arguments("{}{}", 1, 3, "more text follows"),
                arguments("[".repeat(100_000), 1, 201, "nest more than 200"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void whatTheGameWouldRefuseIsRefusedWithItsPlaceAndCause(String text, int line, int column, String cause) {
        assertThatThrownBy(() -> Json.parse(text))
                .isInstanceOf(JsonException.class)
                .hasMessageStartingWith(new Position(line, column) + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aTextThatIsCutOrSpoiledAnywhereIsNeverBlamedOnAKey() {
        Random random = new Random(1);
        for (int seed = 0; seed < 3000; seed++) {
            String text =
                    Json.pretty(Obj.of("a", new RandomJson(seed).value(3))).replace("\\ud", "\\u0");
            int at = random.nextInt(text.length());
            String spoiled =
                    text.substring(0, at) + "{}[],:\"\\x0-.e \n".charAt(random.nextInt(15)) + text.substring(at + 1);
            assertThatThrownBy(() -> Json.parse(text.substring(0, at)))
                    .isInstanceOf(JsonException.class)
                    .hasMessageMatching(".*(cut short|is empty|backslash).*");
            Throwable refusal = catchThrowable(() -> Json.parse(spoiled));
            if (refusal != null) {
                assertThat(refusal)
                        .as(spoiled)
                        .isInstanceOf(JsonException.class)
                        .hasMessageNotContaining("half of");
            }
        }
    }

    @Test
    void aDuplicateKeyKeepsItsFirstPlaceAndLastValueAndIsReported() {
        JsonSource source = JsonSource.parse("{\"list\": [{},\n{\"a\": 1, \"b\": 2,\n \"a\": 3}]}");
        assertThat(Json.compact(source.value())).isEqualTo("{\"list\":[{},{\"a\":3,\"b\":2}]}");
        assertThat(source.duplicateKeys())
                .map(key -> key.path() + " " + key.position())
                .containsExactly("list[1].a " + new Position(3, 2));
    }

    @Test
    void aPathLeadsToItsLineOrToThePartOfItThatExists() {
        JsonSource source = JsonSource.parse("{\n\"a\": 0,\n\"a.b\": [\n1,\n{\n\"c\": 2}]}");
        assertThat(Stream.of("a", "a.b", "a.b[0]", "a.b[1].c", "a.b[1].c: too small", "a.b[1].d", "a.b[7]", "z")
                        .map(path -> source.positionOf(path).line()))
                .containsExactly(2, 3, 4, 6, 6, 5, 3, 1);
    }

    @Test
    void linesAndColumnsHoldThroughALongTextWithAnyLineEnds() {
        Random random = new Random(7);
        StringBuilder text = new StringBuilder("{");
        Map<String, Integer> offsets = new LinkedHashMap<>();
        for (int i = 0; i < 1500; i++) {
            String gap =
                    List.of("", "\n", "\r", "\r\n", "\n\r\n").get(random.nextInt(5)) + " ".repeat(random.nextInt(60));
            offsets.put("k" + i, text.append(gap).length());
            text.append("\"k").append(i).append("\":").append(gap).append('[').append(gap);
            offsets.put("k" + i + "[0]", text.length());
            text.append(List.of("12.5", "\"é😀\"", "null", "{}").get(random.nextInt(4)))
                    .append("],");
        }
        JsonSource source = JsonSource.parse(text + "\"k\": 0, \"k\": 1}");
        offsets.forEach((path, at) ->
                assertThat(source.positionOf(path)).as(path).isEqualTo(Position.after(text.substring(0, at))));
        assertThat(source.duplicateKeys())
                .map(DuplicateKey::position)
                .containsExactly(Position.after(text + "\"k\": 0, "));
    }
}
