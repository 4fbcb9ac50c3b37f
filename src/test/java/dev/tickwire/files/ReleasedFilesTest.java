package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.ValueType;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Texts in the form that 0.2.0 wrote, which must open whole. */
class ReleasedFilesTest {
    private static final String LAYOUT = """
            {"version":1,"blueprints":{"main":{
             "positions":[{"node":"a","x":0,"y":-8},{"node":"b","x":200,"y":0.5},{"input":"in","x":-160,"y":0}],
             "comments":[{"id":"c1","text":"Why","x":-20,"y":-60,"width":400,"height":200,"colour":"blue"}],
             "bends":[{"from":{"input":"in"},"to":{"node":"a","pin":"in"},"points":[{"x":-80,"y":40}]}]}}}""";

    @Test
    void aLayoutIsReadWholeAndWrittenTheSame() {
        assertThat(LayoutFormat.read(Json.parse(LAYOUT))).isEqualTo(LayoutFileTest.LAYOUT);
        assertThat(LayoutFormat.toJson(LayoutFileTest.LAYOUT)).isEqualTo(Json.parse(LAYOUT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "node":"b", | '' | blueprints.main.positions[1]: expected one of the keys node, input and output
            "x":200 | "x":2e9 | blueprints.main.positions[1].x: expected a number within a billion
            "x":200 | "x":"200" | blueprints.main.positions[1].x: expected a number, found the text "200"
            "colour" | "color" | blueprints.main.comments[0].color: unknown key. Did you mean "colour"?
            """)
    void aSlipInALayoutIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> LayoutFormat.read(Json.parse(LAYOUT.replace(right, wrong))))
                .hasMessageStartingWith(message);
    }

    private static final String TYPES = """
            {"$schema": "x", "version": 1,
             "nodes": {"Shake": {"help": "Shakes.", "inputs": {"in": null, "by": "number"}, "outputs": {"done": "nothing"},
                                 "settings": {"axis": {"type": "text", "default": "x", "required": true, "choices": ["x", "y"]}}}},
             "classes": {"Bare": null, "Coin": {"shape": "CIRCLE", "config": {"radius": 12},
                         "events": {"onCollected": {"type": "entity", "contact": "enter", "with": "Player", "gives": "self"}}}},
             "events": {"sends": ["paused"], "hears": ["won"]}}""";

    @Test
    void typesAreReadWhole() {
        GameTypes types = TypesFormat.read(Json.parse(TYPES));
        Signature shake = types.nodes().get(0).signature(Obj.EMPTY);
        assertThat(shake.inputs())
                .extracting("name", "type")
                .containsExactly(tuple("in", ValueType.ANY), tuple("by", ValueType.NUMBER));
        assertThat(shake.outputs()).extracting("name").containsExactly("done");
        assertThat(shake.setting("axis"))
                .extracting("type", "required", "choices")
                .containsExactly(ValueType.TEXT, true, List.of("x", "y"));
        assertThat(types.classes()).extracting("name").containsExactly("Bare", "Coin");
        assertThat(types.classes().get(1).look())
                .isEqualTo(Json.parse("{\"shape\": \"CIRCLE\", \"config\": {\"radius\": 12}}"));
        assertThat(types.classes().get(1).ownEvents())
                .containsExactly(new EntityClass.Event(
                        "onCollected", ValueType.ENTITY, "", EntityClass.Cause.ENTER, "Player", true));
        assertThat(List.of(types.sends(), types.hears())).containsExactly(List.of("paused"), List.of("won"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "number" | "int" | nodes.Shake.inputs.by: expected one of any, nothing
            "required": true | "required": "yes" | nodes.Shake.settings.axis.required: expected true or false
            "contact" | "contacts" | classes.Coin.events.onCollected.contacts: unknown key
            "enter" | "touch" | classes.Coin.events.onCollected.contact: expected enter, exit, start or end
            "self" | "me" | classes.Coin.events.onCollected.gives: expected other or self
            """)
    void aSlipInTypesIsNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> TypesFormat.read(Json.parse(TYPES.replace(right, wrong))))
                .hasMessageStartingWith(message);
    }

    @Test
    void unsavedWorkIsReadWholeAndWrittenTheSame() {
        Value json = Json.parse("""
                {"version":1,"file":"my door.json","base":["9f","absent"],"taken":1790000000,"layout":%s,
                 "content":"{ \\"nodes\\": [], \\"x-studio\\": 1e999 }"}""".formatted(LAYOUT));
        UnsavedWork work = UnsavedWork.read(json);
        assertThat(work.file()).isEqualTo(Path.of("my door.json"));
        assertThat(work.base()).containsExactly(new Fingerprint("9f"), Fingerprint.ABSENT);
        assertThat(work.taken()).isEqualTo(Instant.ofEpochSecond(1790000000));
        assertThat(work.document().layout()).isEqualTo(LayoutFileTest.LAYOUT);
        assertThat(work.toJson()).isEqualTo(json);
        assertThat(UnsavedWork.read(json.asObj().with("file", Value.of(null))).file())
                .isNull();
    }
}
