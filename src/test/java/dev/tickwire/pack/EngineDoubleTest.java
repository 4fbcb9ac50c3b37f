package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The double is only worth testing against if it does what was recorded from the real engine. */
class EngineDoubleTest {
    private static final Path RUNNER = JavaScript.FOLDER.resolve("recorded-cases.js");

    @TestFactory
    Stream<DynamicTest> itsGraphsRunAsRecorded() {
        return cases("graphs.json", "runGraph", List.of());
    }

    @TestFactory
    Stream<DynamicTest> itsLevelsLoadAsRecorded() {
        return cases("levels.json", "runLevel", List.of());
    }

    /** The pack words some warnings itself, and refuses a level that would fail before anything is built or disposed. */
    @TestFactory
    Stream<DynamicTest> levelsOfTheGamesOwnNodesDoTheSameThroughThePack() {
        return cases("levels.json", "runLevelThroughPack", List.of("expectedWarnings"));
    }

    private static Stream<DynamicTest> cases(String file, String function, List<String> ignored) {
        return SampleFiles.read(Path.of("src/test/resources/cases", file)).items().stream()
                .map(recorded -> DynamicTest.dynamicTest(recorded.get("name").asText(""), () -> {
                    Obj did = JavaScript.call(RUNNER, function, recorded).asObj();
                    boolean refused = !ignored.isEmpty()
                            && recorded.get("expectedLoadFails").asBool(false);
                    for (String key : recorded.asObj().keys()) {
                        if (did.has(key) || key.startsWith("expected")) {
                            Value expected = refused && key.equals("expectedDisposed") ? Arr.EMPTY : recorded.get(key);
                            if (!ignored.contains(key)) {
                                assertThat(did.get(key)).as(key).isEqualTo(expected);
                            }
                        }
                    }
                }));
    }
}
