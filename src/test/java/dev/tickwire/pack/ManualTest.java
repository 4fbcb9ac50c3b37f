package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.cli.Invocation;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static Stream<String> codeOf(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(block -> block.group(1));
    }

    /** Writes a page's JavaScript as one module, whose engine is the double of {@code game}, and gives its URL. Its JSON comes from {@code exported()}. */
    private static String moduleOf(String page, Path game, Path folder, String more) throws IOException {
        String code = codeOf(page, "js")
                .collect(Collectors.joining())
                .replaceAll("@gg-web-engine/\\w+", game.toUri().toString())
                .replaceAll("import (\\w+) from .* with \\{ type: 'json' };", "const $1 = exported();");
        return Files.writeString(folder.resolve("page.js"), code + more).toUri().toString();
    }

    @Test
    void theTutorialsCommandsExportALevelThatItsCodePlays(@TempDir Path folder) throws IOException {
        for (Path file : List.of(SampleFiles.levelFile("three-switches"), SampleFiles.scenarioFile("three-switches"))) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        assertThat(codeOf("tutorial.md", "sh").flatMap(String::lines).filter(line -> line.startsWith("tickwire")))
                .isNotEmpty()
                .allSatisfy(line -> {
                    Invocation run = runIn(folder, line);
                    assertThat(run.status()).as("%s", run).isZero();
                });

        Path game = JavaScript.FOLDER.resolve("tutorial-game.js");
        String around = "import { document } from '" + game.toUri() + "';\nfunction exported() { return "
                + Files.readString(folder.resolve("game/three-switches.json")) + "; }";
        Value played = JavaScript.call(
                game,
                "play",
                Obj.EMPTY
                        .with("page", moduleOf("tutorial.md", game, folder, around))
                        .with("switches", Graphs.json("['Switch1', 'Switch3', 'Switch1', 'Switch2', 'Switch3']")));

        assertThat(played).isEqualTo(Graphs.json("""
                ['camera draws on canvas', 'started', 'a box of 40 by 40 at -140', 'keys steer Player',
                 'shut', 'shut', 'shut', 'shut', 'open', 'Solved!']"""));
    }

    @Test
    void theCodeForAProjectPlaysTheSamplesExportAndSavesItsBest(@TempDir Path folder) throws IOException {
        assertThat(Invocation.of("export", SampleFiles.PROJECT, "--out", folder).status())
                .isZero();
        String code = codeOf("game.md", "js project")
                .collect(Collectors.joining("await between(group);\n"))
                .replaceFirst("import game .*", "");
        Value played = JavaScript.call(
                JavaScript.FOLDER.resolve("manual-project.js"),
                "play",
                Obj.EMPTY.with("code", code).with("game", SampleFiles.read(folder.resolve("tickwire.game.json"))));
        assertThat(played).isEqualTo(Graphs.json("""
    ['cellar', 'vault', 'keys steer true', 'tickwire:three-rooms best 3', 'reads slot-2', 'best 4']"""));
    }

    /** Runs {@code tickwire COMMAND …}, whose further words are options or paths in the folder. */
    private static Invocation runIn(Path folder, String line) {
        List<String> words = List.of(line.split(" "));
        return Invocation.of(Stream.concat(
                        Stream.of(words.get(1)),
                        words.stream()
                                .skip(2)
                                .map(word -> word.startsWith("--")
                                        ? word
                                        : folder.resolve(word).toString()))
                .toArray());
    }

    @Test
    void theCodeOfTheGamesPageRunsAsOneProgram(@TempDir Path folder) throws IOException {
        Path game = JavaScript.FOLDER.resolve("manual-game.js");
        try (InputStream pack = JavaScript.PACK.openStream()) {
            Files.copy(pack, folder.resolve("tickwire.js"));
        }

        Value played = JavaScript.call(
                game,
                "play",
                Obj.EMPTY
                        .with("page", moduleOf("game.md", game, folder, "export { missing, leave, menu };"))
                        .with("level", SampleFiles.level("coin-count").json()));

        assertThat(played).isEqualTo(Graphs.json("""
                ['score 0', 'keys steer Player', 'score 1', 'chime Coin1', 'missing 2', 'score 2', 'chime Coin2', 'missing 1',
                 'score 3', 'chime Coin3', 'won $level', 'missing 0', '0 entities left', 'score: Coins: 0 of 5']"""));
    }
}
