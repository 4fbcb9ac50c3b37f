package dev.tickwire.runtime.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Runs;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LevelRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {

    private static final LevelRun RUN = Runs.level()
            .entityJson("{'class': 'Coin', 'name': 'A', 'position': {'x': 3, 'y': 4}, 'config': {'worth': 5}}")
            .entityJson("{'class': 'Coin', 'name': 'B'}")
            .settings(
                    "{'variables': {'score': 9, 'größe': 2, 'two words': 1, 'list': [1, {'k': 'v'}]}, 'tags': {'A': ['gold']}, 'parents': {'A': 'B'}}")
            .run(0)
            .simulation()
            .run();

    private static Value evaluate(String source) {
        return Expression.parse(source).formula().evaluate(RUN.context(null, RUN.variables()));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "⇒", quoteCharacter = '`', textBlock = """
            1 + 2 * 3 - 4 / 8 ⇒ 6.5
            (1 + 2) * -3 % 4                                  ⇒ 3
            [-1 % 3, 1 % -3, -4 % -3, -3 % 3, -1e-20 % 3]    ⇒ [2, -2, -1, 0, 0]
            10 - 3 - 2 ⇒ 5
            .5 + 1e3 + 25E-2 ⇒ 1000.75
            0.1 + 0.2 ⇒ 0.3
            1 < 2 == 2 >= 2 ⇒ true
            "a" < "b" && !(1 != 1) ⇒ true
            null || 0 || 'x' ⇒ x
            false && 1 / 0 ⇒ false
            0 ? 1 : "" ? 2 : 3 ⇒ 3
            "n=" + 2 + 'it\\'s' ⇒ n=2it's
            "caf\\u00e9 \\u00C9 \\d" + length("\\r\\n") ⇒ café É d2
            "\\b\\f\\n\\r\\t" == "\\u0008\\u000c\\u000a\\u000d\\u0009" ⇒ true
            1 == "1" ⇒ false
            {a: 1, "b": 2} == {b: 2, a: 1} ⇒ true
            vars.score + vars.größe + vars["two words"] ⇒ 12
            vars.list[1].k + vars.list[2] + vars.list[1]["no"] ⇒ vnullnull
            entity("A") == "A" ⇒ true
            entity({entity: "A"}).config.worth + entity("A").position.x ⇒ 8
            [entity("A").class, entity("A").parent.name, entity("A").tags, entity("A").velocity] ⇒ [Coin, B, [gold], {x: 0, y: 0}]
            [hasTag("A", "gold"), hasTag("B", "gold"), exists("A"), exists("Z"), exists(null)] ⇒ [true, false, true, false, false]
            [hasTag(null, "gold"), hasTag("Z", "gold")] ⇒ [false, false]
            [count("Coin"), count("gold"), count("none")] ⇒ [2, 1, 0]
            [distance("A", "B"), distance("A", vec(3, 0))] ⇒ [5, 4]
            2 * vec(1, 2) - vec(1, 1, 1) / 2 ⇒ {x: 1.5, y: 3.5, z: -0.5}
            [normalize(vec(0, 5)), normalize(vec(0, 0)), lerp(0, 8, 0.25)] ⇒ [{x: 0, y: 1}, {x: 0, y: 0}, 2]
            [length("abc"), length([1]), length(vec(3, 4)), append([1], 2), text(1) + 1] ⇒ [3, 1, 5, [1, 2], 11]
            [contains([1, "A"], entity("A")), contains("abc", "x")] ⇒ [true, false]
            [min(1, 2), max(1, 2), clamp(9, 0, 5), abs(-2), floor(1.9), ceil(1.1), round(-1.5), sqrt(9), sin(0), cos(0)] ⇒ [1, 2, 5, 2, 1, 2, -1, 3, 0, 1]
            [remove([1, 2, 1], 1), remove([1, 2, 1, 1], 1, 2), remove([1], 3), remove({a: 1, b: 2}, "a")] ⇒ [[2, 1], [2, 1], [1], {b: 2}]
            [countOf(["A", 1, "A"], entity("A")), countOf([], 1), indexOf([1, [2]], [2]), indexOf([], 1), indexOf("abc", "c")] ⇒ [2, 0, 1, -1, 2]
            [slice([1, 2, 3], 1, 2), slice([1, 2, 3], -2), slice([1, 2], 2, 1), slice([1], -9, 1e20), slice("hello", 1, -1)] ⇒ [[2], [2, 3], [], [1], ell]
            [with([1, 2], 1, "x"), with({a: 1, b: 2}, "a", 3), with({}, 1, 2), keys({b: 1, a: 2})] ⇒ [[1, x], {a: 3, b: 2}, {1: 2}, [b, a]]
            join([1, "a", entity("A")], " + ") + join([], ",") ⇒ 1 + a + A
            [atan2(1, 0), dot(vec(1, 2), vec(3, 4)), dot(vec(1, 2, 3), vec(1, 1, -1))] ⇒ [1.570796, 11, 0]
            [0.9999999, -0.0000001, 123456789012345, 1e21, 0.000125] ⇒ [1, 0, 123456789012345, 1e21, 0.000125]
            """)
    void anExpressionGivesItsValue(String source, String shown) {
        assertThat(Values.display(evaluate(source))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "⇒", quoteCharacter = '`', textBlock = """
            1 + ⇒ column 4: expected a value, found the end
            (1 ⇒ column 3: expected ")", found the end
            1 2 ⇒ column 3: expected an operator or the end, found "2"
            vars.a = 1 ⇒ column 8: expected == to compare, found "="
            1 + score ⇒ column 5: expected value, self, vars.score, a function or text in quotes, found "score"
            nope(1) ⇒ column 1: expected the name of a function, found "nope"
            min(1) ⇒ column 1: expected min(a, b)
            "open ⇒ column 6: expected a closing ", found the end
            “a” ⇒ column 1: expected a straight quote, " or ', found “
            "\\u12" ⇒ column 6: expected four hexadecimal digits after \\u
            1e999 ⇒ column 1: expected a number between 1e-300 and 1e300
            """)
    void aSyntaxErrorGivesTheColumnAndWhatWasExpected(String source, String message) {
        assertThatThrownBy(() -> Expression.parse(source))
                .isInstanceOf(SyntaxError.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "⇒", quoteCharacter = '`', textBlock = """
            1 / 0 ⇒ division by zero
            sqrt(-1) ⇒ not a finite number
            vec(1e300, 0) * 1e300 ⇒ not a finite number
            null + 1 ⇒ cannot use + on nothing and the number 1
            "A".position ⇒ use entity(…)
            with([1], 1, 0) ⇒ a list of length 1 has no index 1
            with(null, 1, 0) ⇒ must be a list or an object, but is nothing
            slice([1], 0.5) ⇒ from must be a whole number
            remove([1], 1, -1) ⇒ times must be 0 or more
            keys([1]) ⇒ must be an object, but is a list
            dot(1, 2) ⇒ must be a vector
            entity("Z").class ⇒ there is no entity "Z"
            entity("A").hp ⇒ an entity has no "hp"
            """)
    void aWrongValueIsAScriptError(String source, String message) {
        assertThatThrownBy(() -> evaluate(source))
                .isInstanceOf(ScriptError.class)
                .hasMessageContaining(message);
    }

    @Test
    void mentionsCanBeRespelledInPlace() {
        String source = "vars.a + local['b'] + count('c') + distance('d', 'e' + 1)";
        assertThat(Expression.parse(source).mentions())
                .extracting(
                        mention -> source.substring(mention.start(), mention.end()) + " " + mention.spelledAs("x y"))
                .containsExactly("vars.a vars[\"x y\"]", "local['b'] local[\"x y\"]", "'c' \"x y\"", "'d' \"x y\"");
    }

    @Test
    void nestingAndLengthAreLimited() {
        for (String unit : List.of("(", "[", "-", "!", "1+", "1?1:", "abs(", "{a:", "value.")) {
            assertThatThrownBy(() -> Expression.parse(unit.repeat(100_000) + "1"))
                    .isInstanceOf(SyntaxError.class);
        }
    }

    @Test
    void noTextCrashesTheParserOrTheEvaluator() {
        List<String> pieces = new ArrayList<>(List.of(
                "( ) [ ] { } , : ? . ! - + * / % < == && || \" ' \\ 1 0 2.5 1e 'A' vars.list vars local self value null é \0 \ud83d"
                        .split(" ")));
        Builtins.ALL.forEach(function -> pieces.add(function.name() + "("));
        Random random = new Random(1);
        int evaluated = 0;
        for (int i = 0; i < 50_000; i++) {
            String source = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                evaluate(source);
                evaluated++;
            } catch (SyntaxError error) {
                assertThat(error.column()).as(source).isBetween(1, source.length() + 1);
            } catch (ScriptError error) {
                assertThat(error.getMessage()).as(source).isNotEmpty();
            }
        }
        assertThat(evaluated).isGreaterThan(300);
    }
}
