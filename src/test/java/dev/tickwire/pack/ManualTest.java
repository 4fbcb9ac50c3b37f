package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Pattern CODE = Pattern.compile("```js\\R(.*?)```", Pattern.DOTALL);

    @Test
    void theCodeOfTheGamesPageRunsAsOneProgram(@TempDir Path folder) throws IOException {
        String code = CODE.matcher(Files.readString(Path.of("docs/game.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replace("@gg-web-engine/core", "./engine.js");
        String game = JavaScript.FOLDER.resolve("manual-game.js").toUri().toString();
        try (InputStream pack = JavaScript.PACK.openStream()) {
            Files.copy(pack, folder.resolve("tickwire.js"));
        }
        Files.writeString(folder.resolve("engine.js"), "export { IEntity, BlueprintNode } from '" + game + "';");
        Files.writeString(folder.resolve("page.js"), code + "export { missing, leave, menu };");

        Value played = JavaScript.call(
                JavaScript.FOLDER.resolve("manual-game.js"),
                "play",
                Obj.EMPTY
                        .with("page", folder.resolve("page.js").toUri().toString())
                        .with("level", SampleFiles.level("coin-count").json()));

        assertThat(played).isEqualTo(Graphs.json("""
                ['score 0', 'score 1', 'chime Coin1', 'missing 2', 'score 2', 'chime Coin2', 'missing 1',
                 'score 3', 'chime Coin3', 'won $level', 'missing 0', '0 entities left', 'score: Coins: 0 of 5']"""));
    }
}
