package dev.tickwire.ui.forms;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ValueTextTest {
    private static Value any(String text) {
        return ValueText.parse(text, ValueType.ANY, true);
    }

    @Test
    void whatIsTypedMeansWhatItLooksLike() {
        assertThat(any(" -.5 ")).isEqualTo(Value.of(-0.5));
        assertThat(any("true")).isEqualTo(Bool.TRUE);
        assertThat(any("red door")).isEqualTo(new Str("red door"));
        assertThat(any("\"7\"")).isEqualTo(new Str("7"));
        assertThat(any("[1, 2]")).isEqualTo(json("[1, 2]"));
        assertThat(any("vars.score + 1")).isEqualTo(json("{'$expr': 'vars.score + 1'}"));
        assertThat(any("=1 + 2")).isEqualTo(json("{'$expr': '1 + 2'}"));
        assertThat(any("")).isEqualTo(Null.NULL);
    }

    @Test
    void aVariableOrACallAnywhereMakesAnExpression() {
        assertThat(List.of(
                        "append(vars.keys, vars.colour)",
                        "!vars.open",
                        "2 * vars.score",
                        "-value",
                        "-value.amount",
                        "value && true",
                        "count('Coin') == 0"))
                .allSatisfy(typed -> assertThat(any(typed)).isEqualTo(ValueText.expression(typed)));
        assertThat(List.of("red (dark)", "discount(s)", "a good value."))
                .allSatisfy(typed -> assertThat(any(typed)).isEqualTo(new Str(typed)));
        assertThat(any("[\"vars.a\"]")).isEqualTo(json("['vars.a']"));
        assertThatThrownBy(() -> any("append(vars.keys,")).hasMessageStartingWith("Column ");
    }

    @Test
    void aTextSettingTakesDigitsAndExpressionsAsText() {
        assertThat(ValueText.parse("7", ValueType.TEXT, true)).isEqualTo(new Str("7"));
        assertThat(ValueText.parse("vars.a", ValueType.TEXT, true)).isEqualTo(new Str("vars.a"));
    }

    @Test
    void aSlipIsRefusedWithItsColumn() {
        assertThatThrownBy(() -> ValueText.expression("1 + * 2")).hasMessageStartingWith("Column 5: ");
        assertThatThrownBy(() -> ValueText.parse("Hi {1 + * 2}", ValueType.TEMPLATE, true))
                .hasMessageStartingWith("Column 9: ");
        assertThatThrownBy(() -> any("[1, ")).hasMessageStartingWith("Column ");
        assertThatThrownBy(() -> ValueText.parse("1,5", ValueType.NUMBER, true))
                .hasMessageContaining("Expected a number");
        assertThatThrownBy(() -> any("1e999")).hasMessageContaining("too large");
    }

    @Provide
    Arbitrary<String> awkwardTexts() {
        return Arbitraries.of(
                        "", " ", "\"", "\n", "1", "e", ".", "=", "[", "true", "null", "vars.", "count(", "value", "é",
                        "\\")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 500)
    void everyTextReadsBackAsItself(@ForAll("awkwardTexts") String text) {
        for (ValueType type : List.of(ValueType.ANY, ValueType.TEXT, ValueType.ENTITY)) {
            assertThat(ValueText.parse(ValueText.format(new Str(text), type), type, true))
                    .isEqualTo(new Str(text));
        }
    }

    @Property(seed = "1", tries = 200)
    void everyNumberReadsBackAsItself(@ForAll double number) {
        assertThat(ValueText.parse(ValueText.format(Value.of(number), ValueType.NUMBER), ValueType.NUMBER, false)
                        .asNumber(Double.NaN))
                .isEqualTo(number);
    }
}
