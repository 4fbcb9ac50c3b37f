package dev.tickwire.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.files.SchemaTest;
import dev.tickwire.json.Json;
import dev.tickwire.json.PartialJson;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import dev.tickwire.sim.recording.Playtest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a game does to the debug pack, its recording gives its trace. */
class RecorderTest {
    static final Path GAMES = JavaScript.FOLDER.resolve("recording.js");

    @TestFactory
    Stream<DynamicContainer> everyTestOfTheApiPassesWhileItIsRecordedAndThenReplays() throws IOException {
        return PackTest.eachTestOfTheApi((file, name) -> {
            Obj test = Obj.EMPTY.with("module", "./" + file.getFileName()).with("test", name);
            for (Value game : JavaScript.call(GAMES, "recordTest", test).items()) {
                String recording = game.get("recording").asText("");
                assertThat(SchemaTest.faults("recording", recording)).isEmpty();
                assertReplays(
                        recording,
                        game.get("texts").items().stream()
                                .map(text -> PartialJson.item(text.asText("")))
                                .toList());
            }
        });
    }

    private static void assertReplays(String recording, List<Value> game) {
        if (!recording.contains("\"ticks\":[\n[")) {
            assertThat(game).isEmpty();
            return;
        }
        Playtest playtest = Playtest.parse(recording);
        for (int relay : new int[] {1, 2}) {
            List<Obj> lines = Traces.replay(playtest, false, relay);
            if (playtest.takes().size() == 1) {
                Traces.assertSame(lines, game);
            } else {
                // The lines of levels that are loaded at once come level by level.
                assertThat(lines.stream().map(Json::compact))
                        .containsExactlyInAnyOrderElementsOf(
                                game.stream().map(Json::compact).toList());
            }
        }
    }

    @Test
    void oneThatIsTakenAtAScriptErrorEndsWithIt() {
        Value game = JavaScript.call(GAMES, "atAnError", Null.NULL);
        List<Obj> lines = Traces.replay(Playtest.parse(game.get("recording").asText("")), false, 1);
        Traces.assertSame(lines, game.get("lines").items());
        assertThat(lines.get(lines.size() - 1).get("message").asText()).contains("Nobody");
    }

    /** The long text makes one tick larger than the cap. */
    @ParameterizedTest
    @CsvSource({"20, 10, 59", "30000, 4, 4"})
    void aFullOneSaysSoOnceAndKeepsItsBeginningWithinTheCap(int length, int fewestTicks, int mostTicks)
            throws IOException {
        Value game = JavaScript.call(GAMES, "overflow", Obj.EMPTY.with("length", length));
        String recording = game.get("recording").asText("");
        Playtest playtest = Playtest.parse(recording);
        assertThat(playtest.full()).isTrue();
        assertThat(playtest.takes())
                .singleElement()
                .satisfies(take -> assertThat(take.size()).isBetween(fewestTicks, mostTicks));
        assertThat(recording.getBytes(UTF_8)).hasSizeLessThan((int) (0.02 * (1 << 20)));
        assertThat(SchemaTest.faults("recording", recording)).isEmpty();
        assertThat(game.get("shown").items())
                .isEqualTo(game.get("warnings").items().stream()
                        .map(warning -> Value.of(warning.asText("").replace("Tickwire: ", "")))
                        .toList())
                .containsExactly(Value.of("The recording is full at 0.02 MB. What happens from now on is not in it."));
        List<Value> played = game.get("lines").items();
        assertThat(played).hasSizeGreaterThan(60);
        Traces.assertSame(
                Traces.replay(playtest, false, 1),
                played.subList(0, playtest.takes().get(0).size() - 1));
    }

    @Test
    void theSchemaHasEveryKindOfEntry() {
        Value schema = SampleFiles.read(Path.of("schemas/recording.schema.json"));
        assertThat(schema.get("$defs").get("entry").get("anyOf").items().stream()
                        .flatMap(kind -> kind.get("prefixItems").items().get(0).get("enum").items().stream()))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Cue.values()).map(cue -> Value.of(cue.word())).toList());
    }
}
