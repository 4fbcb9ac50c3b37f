package dev.tickwire.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbilityChecksTest {
    @Test
    void theLevelsOwnBlueprintNeedsATarget() {
        Runs runs = Runs.level()
                .blueprint(
                        "own",
                        Graphs.graph()
                                .node("s", "OnStart")
                                .node("n", "SetVisible")
                                .link("s", "n"))
                .settings("{'blueprint': 'own'}")
                .run(1);
        assertThat(runs.errors()).singleElement().asString().endsWith("is the level itself; set the target");
        assertThat(Checked.check(runs.program().content())
                        .only(Code.CANNOT_PRESENT)
                        .problems())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "SetVisible    | 'class': 'Player'                                             |",
                "SetVisible    | 'class': 'Glb', 'config': {'path': 'a'}                       |",
                "SetVisible    | 'class': 'Sound', 'config': {'path': 'a'}                     | whose looks the engine cannot change",
                "SetTint       | 'class': 'Player'                                             |",
                "SetTint       | 'class': 'Coin', 'position': {'x': 0, 'y': 0, 'z': 1}         | only in 2D",
                "StopAnimation | 'class': 'Player'                                             | has no animations",
                "StopAnimation | 'class': 'Player', 'position': {'x': 0, 'y': 0, 'z': 1}, 'config': {'display': {'model': {'path': 'a'}}} |",
                "StopAnimation | 'class': 'Coin'                                               |",
                "StartSound    | 'class': 'Player'                                             | is not a Sound"
            })
    void theCheckAndTheRunAgreeOnWhatAnEntityCannotDo(String type, String entity, String reason) {
        for (String settings : new String[] {"{}", "{'target': 'It'}"}) {
            Runs runs = Runs.level()
                    .blueprint(
                            "inner",
                            Graphs.graph()
                                    .node("s", "OnStart")
                                    .node("n", type, settings)
                                    .link("s", "n"))
                    .entityJson("{'name': 'It', " + entity
                            + ", 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'inner'}}}}")
                    .run(1);
            int expected = reason == null ? 0 : 1;
            assertThat(runs.errors()).hasSize(expected).allMatch(error -> error.contains(reason));
            assertThat(Checked.check(runs.program().content())
                            .only(Code.CANNOT_PRESENT)
                            .problems())
                    .hasSize(expected)
                    .allMatch(problem -> problem.message().contains(reason));
        }
    }
}
