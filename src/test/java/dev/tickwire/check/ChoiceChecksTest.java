package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Level;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceChecksTest {
    private static final String MOOD = "{'variables': {'mood': {'$choices': ['calm', 'angry']}, 'word': 'angyr'}}";

    /** The node n, after a GetVariable of mood, in a level with that variable. */
    private static Level level(String type, String settings) {
        return with(
                attached(graph().node("m", "States", "{'states': ['calm', 'angry'], 'variable': 'state'}")
                        .node("get", "GetVariable", "{'name': 'mood'}")
                        .node("reroute", "Relay")
                        .node("n", type, settings)
                        .chain("m.tick:calm", "get", "reroute", "n")),
                MOOD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SetVariable | {'name': 'mood', 'value': '@'}
            SetVariable | {'name': 'state', 'value': '@'}
            SetVariable | {'name': 'state', 'entity': 'Hero', 'value': '@'}
            SetVariable | {'name': 'mood', 'value': {'$expr': 'time > 1 ? `calm` : @@'}}
            SetVariable | {'name': 'mood', 'value': {'$expr': '[`calm`, @@][floor(time)]'}}
            States      | {'states': ['calm', 'angry'], 'state': {'$expr': 'time > 1 ? @@ : `calm`'}}
            Branch      | {'condition': {'$expr': 'time > 1 && vars.state == @@'}}
            Branch      | {'condition': {'$expr': '@@ != (vars.mood)'}}
            Branch      | {'condition': {'$expr': 'value == @@'}}
            Branch      | {'condition': {'$expr': 'contains([`calm`, @@], vars.mood)'}}
            Value       | {'value': {'$expr': '{calm: 1, @@: 3}[vars.state]'}}
            FormatText  | {'text': 'I am {vars.mood == @@}'}
            Switch      | {'cases': ['calm', '@']}
            Switch      | {'selector': {'$expr': 'vars.state'}, 'cases': ['@']}
            Compare     | {'b': '@'}
            """)
    void aMisspeltChoiceIsFoundAndMended(String type, String settings) {
        UnaryOperator<String> spelled =
                text -> settings.replace("@@", "\\'@\\'").replace("@", text);
        check(level(type, spelled.apply("angyr")))
                .finds(Code.UNKNOWN_CHOICE, "'angyr' is none of the", "Did you mean 'angry'?")
                .mendsTo(level(type, spelled.apply("angry")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SetVariable | {'name': 'word', 'value': 'angyr'}
            Branch      | {'condition': {'$expr': 'vars.word == `angyr` && vars.mood + `!` == `calm!` && contains(vars.mood, `an`)'}}
            Value       | {'value': {'$expr': 'vars.mood == `calm` ? `Hello` : `Go away`'}}
            Switch      | {'selector': {'$expr': 'vars.word'}, 'cases': ['other']}
            """)
    void otherTextIsLeftAlone(String type, String settings) {
        check(level(type, settings)).isClean();
    }

    @Test
    void aSlipInTheSettingOrPinOfAStatesNodeIsReportedOnce() {
        BiFunction<String, String, Graphs> graph = (setting, pin) -> graph().node(
                        "m", "States", "{'states': ['patrol', 'chase'], 'state': '" + setting + "'}")
                .link("m.tick:patrol", "m.go:" + pin);
        Checked slip = check(graph.apply("chsae", "chase"));
        assertThat(slip.problems()).hasSize(1);
        slip.finds(Code.BAD_SETTING, "Did you mean 'chase'?").mendsTo(graph.apply("chase", "chase"));
        check(graph.apply("chase", "chsae"))
                .finds(Code.UNKNOWN_PIN, "Did you mean 'go:chase'?")
                .mendsTo(graph.apply("chase", "chase"));
    }

    @Test
    void onlyThePinInTakesTheIncomingValueForAState() {
        Function<String, Graphs> graph =
                pin -> graph().node("m", "States", "{'states': ['a', 'b']}").link("m.tick:a", "m." + pin);
        check(graph.apply("go:b")).isClean();
        check(graph.apply("in")).finds(Code.WRONG_VALUE, "must be text");
    }

    @Test
    void aValueNodeThatFeedsTheStateIsChecked() {
        Function<String, Graphs> graph = text -> graph().node("m", "States", "{'states': ['patrol', 'chase']}")
                .node("v", "Value", "{'value': '" + text + "'}")
                .chain("m.tick:patrol", "v", "m");
        check(graph.apply("Chase"))
                .finds(Code.UNKNOWN_CHOICE, "none of the states")
                .mendsTo(graph.apply("chase"));
    }

    @Test
    void defaultsAndOwnValuesAreChecked() {
        Function<String, Level> level = text -> with(
                Runs.level()
                        .blueprint("g", graph().node("m", "States", "{'states': ['calm', 'angry'], 'variable': 's'}"))
                        .entityJson(
                                "{'class': 'Player', 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'g', 'variables': {'s': '"
                                        + text + "'}}}}}")
                        .program()
                        .content()
                        .asLevel(),
                "{'variables': {'mood': {'$choices': ['calm', 'angry'], 'default': '" + text + "'}}}");
        Checked slips = check(level.apply("angr")).finds(Code.UNKNOWN_CHOICE);
        assertThat(slips.problems()).hasSize(2);
        slips.mendsTo(level.apply("angry"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "['a', 'a']", "[1]", "'a'", "['']"})
    void aListThatNamesNothingOrOneThingTwiceIsAnError(String list) {
        check(graph().node("m", "States", "{'states': " + list + "}")).finds(Code.BAD_SETTING, "a list");
        check(with(Level.EMPTY, "{'variables': {'v': {'$choices': " + list + "}}}"))
                .finds(Code.BAD_SETTING, "a list of different names");
    }

    @Test
    void readingTheStateOfANodeWithoutAVariableOffersToGiveItOne() {
        Function<String, Level> level = more -> attached(graph().node("m", "States", "{'states': ['a']" + more + "}")
                .node("get", "GetVariable", "{'name': 'state'}")
                .link("m.tick:a", "get"));
        check(level.apply("")).finds(Code.UNDECLARED_VARIABLE).mendsTo(level.apply(", 'variable': 'state'"));
    }

    @Test
    void aStatesVariableCannotBeDeclaredTwice() {
        check(graph().node("own", "Variables", "{'variables': {'s': 0}}")
                        .node("m", "States", "{'states': ['a'], 'variable': 's'}"))
                .finds(Code.BAD_SETTING, "so does another node");
    }
}
