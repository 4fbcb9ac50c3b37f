package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.types;
import static dev.tickwire.check.Checked.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Setting;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingChecksTest {
    private static Graphs node(String type, String settings) {
        Obj written = Graphs.json(settings).asObj();
        return graph().node("n", type, written)
                .input(
                        "in",
                        "n."
                                + Catalog.standard()
                                        .nodeType(type)
                                        .signature(written)
                                        .defaultPin()
                                        .name());
    }

    @ParameterizedTest(name = "{0} {1} becomes {3}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Delay     | {'seconds':'2'}                 | BAD_SETTING        | {'seconds':2}
            Delay     | {'seconds':'value.time'}        | BAD_SETTING        | {'seconds':{'$expr':'value.time'}}
            Delay     | {'seconds':-1}                  | BAD_SETTING        | {}
            Delay     | {'seconds':null}                | BAD_SETTING        | {}
            Delay     | {'Seconds':2}                   | MISSPELLED_KEY     | {'seconds':2}
            Delay     | {'seconds':2,'note':'x'}        | UNKNOWN_SETTING    | {'seconds':2}
            Emit      | {'nmae':'won'}                  | MISSPELLED_KEY     | {'name':'won'}
            Gate      | {'open':'false'}                | BAD_SETTING        | {'open':false}
            Logic     | {'operator':'AND'}              | BAD_SETTING        | {'operator':'and'}
            Sequence  | {'count':2.5}                   | BAD_SETTING        | {}
            Sequence  | {'count':0}                     | BAD_SETTING        | {}
            Sequence  | {'count':{'$expr':'3'}}         | BAD_SETTING        | {}
            MakeObject| {'fields':['a','a']}            | BAD_SETTING        | {}
            Destroy   | {'target':5}                    | BAD_SETTING        | {}
            SetPosition | {'position':{'x':1}}          | BAD_SETTING        | {}
            PlaySound | {'clip':'a','position':'Hero'}  | BAD_SETTING        | {'clip':'a'}
            PlaySound | {'clip':'a','volume':{'$expr':'1'}} | BAD_SETTING    | {'clip':'a'}
            Branch    | {'condition':'value.hp > 0'}    | EXPRESSION_AS_TEXT | {'condition':{'$expr':'value.hp > 0'}}
            Value     | {'value':{'$expr':3}}           | BAD_EXPRESSION     | {'value':{'$expr':'3'}}
            """)
    void aWrongSettingIsFoundAndMended(String type, String wrong, Code code, String right) {
        Blueprint mended = (Blueprint) check(node(type, wrong)).finds(code).mended();
        assertThat(mended.nodes().get(0).settings()).isEqualTo(Graphs.json(right));
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SetPosition | {'position':{'x':{'$expr':'value'},'y':0},'target':{'$entity':'main'}}
            SetPosition | {'position':'main'}
            SetParent   | {'parent':null}
            Sequence    | {'count':1000}
            MakeObject  | {'fields':['a','b'],'a':1}
            PlaySound   | {'impactClips':[]}
            ShowText    | {'text':'{{literal}} {value + 1} and vars.x'}
            Value       | {'value':'self. Then more words'}
            """)
    void aSettingThatRunsIsLeftAlone(String type, String settings) {
        check(node(type, settings)).isClean();
    }

    @Test
    void everyDefaultOfTheLibraryIsAValidSetting() {
        for (NodeType type : Catalog.standard().nodeTypes()) {
            Obj settings = Obj.EMPTY;
            for (Setting setting : type.signature(Obj.EMPTY).settings()) {
                settings = setting.fallback().isNull() ? settings : settings.with(setting.name(), setting.fallback());
            }
            check(graph().node("n", type.name(), settings))
                    .only(Code.BAD_SETTING)
                    .isClean();
        }
    }

    @Test
    void aRequiredSettingMustBeWrittenOrWired() {
        check(node("Emit", "{}"))
                .finds(Code.MISSING_SETTING, "needs its 'name', or a link")
                .at(new Place.OfNode("main", "n", "name"), "nodes[0].settings.name")
                .offersNoFix();
        check(node("Emit", "{'name':''}")).finds(Code.MISSING_SETTING, "is empty");
        check(node("PlaySound", "{}")).finds(Code.MISSING_SETTING, "'clip'");
        check(node("Emit", "{}").input("name", "n.name")).isClean();
    }

    @Test
    void aBadExpressionGivesItsColumnAndPath() {
        check(node("Value", "{'value':[1,{'$expr':'1 +'}]}"))
                .finds(Code.BAD_EXPRESSION, "column 4")
                .at(new Place.OfNode("main", "n", "value"), "nodes[0].settings.value[1].$expr");
        check(node("ShowText", "{'text':'Score {1 *}'}")).finds(Code.BAD_EXPRESSION, "{1 *}");
        check(with(Level.EMPTY, "{'variables':{'a':{'$expr':'('}}}")).finds(Code.BAD_EXPRESSION);
    }

    @Test
    void theDefaultsOfVariablesMayBeExpressions() {
        check(graph().node("v", "Variables", "{'variables':{'a':{'$expr':'1 + 1'}}}"))
                .isClean();
    }

    @Test
    void theSettingsOfAnInlineBindingAreCheckedOnItsEntity() {
        check(
                        "{'entities':[{'class':'Player','events':{'tick$':{'type':'PlaySound','settings':{'clip':'a','volume':'0.5'}}}}]}")
                .finds(Code.BAD_SETTING)
                .at(new Place.OfEntity(0, "tick$"), "entities[0].events.tick$.settings.volume")
                .mended();
    }

    @Test
    void aDeclaredNodeOfTheGamesHasItsSettingsChecked() {
        Catalog types = types("{'nodes':{'Shake':{'inputs':{'in':'any'},'settings':{'power':{'type':'number'}}}}}");
        Function<String, Blueprint> shake = settings ->
                graph().node("n", "Shake", settings).input("in", "n").build();
        check(shake.apply("{'power':'3'}"), types).finds(Code.BAD_SETTING).mendsTo(shake.apply("{'power':3}"));
        check(shake.apply("{'powr':3}"), types).finds(Code.UNKNOWN_SETTING).mendsTo(shake.apply("{'power':3}"));
    }
}
