package dev.tickwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Main;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.ChildJvm;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path file(String name, Value json) {
        JsonFiles.write(folder.resolve(name), json);
        return folder.resolve(name);
    }

    private Path logger(String source, String label) {
        return file(
                "log.json",
                Graphs.graph()
                        .node("s", source)
                        .node("l", "Log", Obj.EMPTY.with("label", label))
                        .link("s.out", "l.in")
                        .input("in", "l.in")
                        .build()
                        .json());
    }

    @Test
    void jsonLinesFollowTheScenario() {
        Path scenario = file(
                "s.json",
                Graphs.json(
                        "{'ticks': 9, 'steps': [{'tick': 2, 'input': 'in', 'value': 7}, {'tick': 5, 'input': 'in'}]}"));
        assertThat(Invocation.of(
                        "run", logger("Relay", "hp"), "--scenario", scenario, "--ticks", 3, "--json", "--nodes"))
                .isEqualTo(new Invocation(0, """
                {"kind":"node","tick":2,"entity":"main","node":"l","pin":"in","value":7}
                {"kind":"log","tick":2,"entity":"main","label":"hp","value":7}
                """, ""));
    }

    @Test
    void theReadableFormHasALineForEachHappening() {
        assertThat(Invocation.of("run", logger("OnStart", "two\nlines")).out())
                .isEqualTo("tick 0    log     main: two\\u000alines = null\n");
    }

    @Test
    void bothFormsReportTheLevelsErrorsOnStandardError() {
        Path misspelt = file(
                "a.json",
                Graphs.graph()
                        .node("s", "OnStart")
                        .node("l", "Log")
                        .link("s.out", "l.IN")
                        .build()
                        .json());
        Invocation run = Invocation.of("run", misspelt);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("tickwire check finds 1 error");
        Invocation json = Invocation.of("run", misspelt, "--json");
        assertThat(json.out()).isEmpty();
        assertThat(json.err()).contains("error: ", "\"IN\"");
    }

    @Test
    void aScriptErrorGivesStatusOne() {
        Invocation run = Invocation.of(
                "run",
                SampleFiles.levelFile("endless-cascade"),
                "--scenario",
                SampleFiles.scenarioFile("endless-cascade"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("(round 9, dropped)", "event cascade exceeded 8 rounds");
    }

    @Test
    void aWarningOfEveryTickIsToldOnce() throws IOException {
        Path level = Files.writeString(folder.resolve("a.json"), """
        {"entities": [{"class": "Coin", "name": "C", "events": {"tick$": "b"}}], "blueprints": {"b": {"nodes": [], "links": []}}}""");
        assertThat(Invocation.of("run", level).err()).containsOnlyOnce("warning: the blueprint on C's tick$");
    }

    @Test
    void warningsGoToStandardErrorAndTheRunGoesOn() throws IOException {
        Invocation run = Invocation.of(
                "run",
                Files.writeString(
                        folder.resolve("a.json"), "{\"entities\": [{\"class\": \"A\", \"class\": \"Coin\"}]}"),
                "--json");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains("entities[0].class: this key appears more than once", "\"Coin\" is not declared");
    }

    @Test
    void aLevelThatTheEngineWouldRefuseGivesItsReason() {
        Invocation run = Invocation.of(
                "run", file("a.json", Graphs.json("{'entities': [{'class': 'Primitive', 'shape': 'SQUARE'}]}")));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("cannot be loaded", "SQUARE");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run | Missing required parameter",
                "run nowhere.json | no such file",
                "run samples | is a folder",
                "run a.json --ticks -1 | 0 or more",
                "run a.json --tick 1 | Unknown option",
                "chekc a.json | Did you mean",
                "run samples/menu.scenario.json | looks like a scenario"
            })
    void wrongUsageAndUnreadableInputGiveStatusTwo(String line, String cause) {
        Invocation run = Invocation.of((Object[]) line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).doesNotContain("Exception");
    }

    @Test
    void helpNamesEveryCommandAndVersionNamesTheProduct() {
        assertThat(Invocation.of("--help").out()).contains("check", "run", "test", "export", "diff", "Exit status");
        assertThat(Invocation.of("export", "--help").out()).contains("--bind");
        assertThat(Invocation.of("--version").out()).startsWith("Tickwire ");
    }

    @Test
    void filesOpenTheEditorAndAnythingElseIsACommand() {
        assertThat(Stream.of("run", "--help", "chekc")).allMatch(Cli::isCommand);
        assertThat(Stream.of("door.json", "levels/run")).noneMatch(Cli::isCommand);
        assertThat(Cli.isCommand()).isFalse();
    }

    @Test
    @Timeout(120)
    void outputStreamsAsUtf8InAnyLocaleAndStopsWhenItsReaderGoes() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(ChildJvm.command(
                "32m", Main.class, "run", logger("OnTick", "門"), "--json", "--ticks", Integer.MAX_VALUE));
        builder.environment().put("LC_ALL", "C");
        Process run = builder.start();
        try {
            try (var lines = run.inputReader(UTF_8)) {
                assertThat(lines.readLine()).contains("\"label\":\"門\"");
            }
            assertThat(run.waitFor()).isEqualTo(2);
        } finally {
            run.destroyForcibly();
        }
    }
}
