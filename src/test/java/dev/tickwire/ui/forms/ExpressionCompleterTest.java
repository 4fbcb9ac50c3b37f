package dev.tickwire.ui.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExpressionCompleterTest {
    private final ExpressionCompleter completer = new ExpressionCompleter(
            subject -> switch (subject) {
                case VARIABLE -> List.of("score", "high score");
                case LOCAL -> List.of("who");
                default -> List.of("Player");
            },
            variable -> variable.equals("mood") ? List.of("calm", "placid") : List.of());

    /** The text after taking the best suggestion at the bar; null if there is none. */
    private static String completed(Completer completer, String typed) {
        String text = typed.replace("|", "");
        return completer.suggest(text, typed.indexOf('|')).stream()
                .findFirst()
                .map(best -> best.appliedTo(text))
                .orElse(null);
    }

    @Test
    void variablesAndLocalsCompleteWithOrWithoutTheirPrefix() {
        assertThat(completed(completer, "1 + vars.sc| * 2")).isEqualTo("1 + vars.score * 2");
        assertThat(completed(completer, "sco|")).isEqualTo("vars.score");
        assertThat(completed(completer, "vars.hi|")).isEqualTo("vars[\"high score\"]");
        assertThat(completed(completer, "local.|")).isEqualTo("local.who");
    }

    @Test
    void functionsFieldsAndQuotedNamesComplete() {
        assertThat(completed(completer, "hast|")).isEqualTo("hasTag(");
        assertThat(completed(completer, "entity(\"Pl|\")")).isEqualTo("entity(\"Player\")");
        assertThat(completed(completer, "entity(\"Player\").po|")).isEqualTo("entity(\"Player\").position");
    }

    @Test
    void aComparedVariableOffersItsChoices() {
        assertThat(completed(completer, "vars.mood != 'pl|")).isEqualTo("vars.mood != \"placid\"");
        assertThat(completed(completer, "vars.who == 'pl|")).isEqualTo("vars.who == \"Player\"");
    }

    @Test
    void numbersAndThePlainTextOfATemplateAreLeftAlone() {
        assertThat(completed(completer, "1.|")).isNull();
        assertThat(completed(completer.inTemplate(), "{value} sco|")).isNull();
        assertThat(completed(completer.inTemplate(), "It's {sco|}")).isEqualTo("It's {vars.score}");
    }
}
