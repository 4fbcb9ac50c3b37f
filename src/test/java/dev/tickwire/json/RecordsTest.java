package dev.tickwire.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsTest {
    enum Side {
        LEFT,
        RIGHT
    }

    sealed interface Act {
        @JsonCreator
        static Act of(Obj json) {
            return json.has("wait") ? Records.read(json, Pause.class) : Records.read(json, Say.class);
        }
    }

    record Say(String say) implements Act {}

    record Pause(
            @com.fasterxml.jackson.annotation.JsonProperty("wait")
            int ticks) implements Act {
        Pause {
            if (ticks < 0) {
                throw new FormatException("wait", "expected 0 or more");
            }
        }
    }

    record Play(
            String title,
            @Nullable Double seconds,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean loops,
            @Nullable Side side,
            @Nullable Vec at,
            Value value,
            Obj config,
            List<Act> acts,
            List<Value> props,
            Map<String, List<String>> cast) {
        public boolean isLong() {
            return acts.size() > 1;
        }

        public String getHeading() {
            return title;
        }
    }

    private static Play read(String text) {
        return Records.readFile(Json.parse(text.replace('\'', '"')), Play.class, 2);
    }

    @Test
    void whatIsAbsentIsEmptyOrNull() {
        assertThat(read("{'$schema': 'x', 'title': 'a', 'acts': null}"))
                .isEqualTo(
                        new Play("a", null, false, null, null, Null.NULL, Obj.EMPTY, List.of(), List.of(), Map.of()));
    }

    @Test
    void whatWasReadIsWrittenAgain() {
        String text = """
                {"version": 2, "title": "é\\n😀\\ud800", "seconds": 3, "loops": true, "side": "LEFT", "at": {"x": 1, "y": 0.1, "z": 0},
                 "value": {"b": [null, 1e999], "a": ""}, "config": {}, "acts": [{"say": ""}, {"wait": 3}],
                 "props": [null, 2], "cast": {"z": ["a"], "": []}}""";
        assertThat(Records.writeFile(read(text), 2)).isEqualTo(Json.parse(text));
    }

    @Test
    void nullIsNotWritten() {
        assertThat(Records.write(read("{'title': ''}")).asObj().keys())
                .containsExactly("title", "loops", "config", "acts", "props", "cast");
    }

    record Pattern(@Nullable Value value) {}

    @Test
    void aNullableValueTellsAbsentFromNull() {
        for (Obj json : List.of(Obj.EMPTY, Obj.of("value", Null.NULL), Obj.EMPTY.with("value", 1))) {
            assertThat(Records.write(Records.read(json, Pattern.class))).isEqualTo(json);
        }
    }

    @Test
    void aVectorMayLeaveCoordinatesOut() {
        assertThat(read("{'title': '', 'at': {'y': 2}}").at()).isEqualTo(new Vec(0, 2, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null | expected an object, found nothing
            [] | expected an object, found a list
            {} | title: expected text, found nothing
            {'version': 3} | version: written by a newer Tickwire; this one reads version 2
            {'titel': 'a'} | titel: unknown key. Did you mean "title"?
            {'title': 5} | title: expected text, found the number 5
            {'title': true} | title: expected text, found true
            {'title': ['a']} | title: expected text, found a list
            {'title': '', 'at': {'w': 1}} | at.w: unknown key; expected one of x, y, z
            {'title': '', 'at': 'here'} | at: expected an object, found the text "here"
            {'title': '', 'loop': true} | loop: unknown key; expected one of acts, at, cast, config, loops, props, seconds, side, title, value. Did you mean "loops"?
            {'title': '', 'seconds': '1'} | seconds: expected a number, found the text "1"
            {'title': '', 'seconds': ''} | seconds: expected a number, found the text ""
            {'title': '', 'seconds': 'NaN'} | seconds: expected a number, found the text "NaN"
            {'title': '', 'loops': 1} | loops: expected true or false, found the number 1
            {'title': '', 'loops': 'true'} | loops: expected true or false, found the text "true"
            {'title': '', 'side': 'left'} | side: expected one of LEFT, RIGHT, found the text "left". Did you mean "LEFT"?
            {'title': '', 'side': 0} | side: expected one of LEFT, RIGHT, found the number 0
            {'title': '', 'side': '0'} | side: expected one of LEFT, RIGHT, found the text "0"
            {'title': '', 'config': []} | config: expected an object, found a list
            {'title': '', 'acts': {}} | acts: expected a list, found an object
            {'title': '', 'acts': 'a'} | acts: expected a list, found the text "a"
            {'title': '', 'acts': [null]} | acts[0]: expected an object, found nothing
            {'title': '', 'acts': [3]} | acts[0]: expected an object, found the number 3
            {'title': '', 'acts': [{'say': ''}, {'wait': -1}]} | acts[1].wait: expected 0 or more
            {'title': '', 'acts': [{'wait': 1.5}]} | acts[0].wait: expected a whole number from -2147483648 to 2147483647, found the number 1.5
            {'title': '', 'acts': [{'wait': 1e10}]} | acts[0].wait: expected a whole number from -2147483648 to 2147483647, found the number 10000000000
            {'title': '', 'cast': {'a': ['b', null]}} | cast.a[1]: null is not allowed here
            {'title': '', 'cast': {'a': [1]}} | cast.a[0]: expected text, found the number 1
            {'title': '', 'cast': 3} | cast: expected an object, found the number 3
            """)
    void aMisfitIsRefusedWithItsPathAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessage(message);
    }
}
