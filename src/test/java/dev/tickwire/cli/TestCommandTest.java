package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.model.Obj;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class TestCommandTest {

    @TempDir
    Path folder;

    private Invocation last;

    private int test(Object... arguments) {
        last = Invocation.of(
                Stream.concat(Stream.of("test"), Stream.of(arguments)).toArray());
        return last.status();
    }

    private void write(String name, String json) {
        JsonFiles.write(folder.resolve(name), Graphs.json(json));
    }

    @BeforeEach
    void writeLevel() {
        JsonFiles.write(
                folder.resolve("g.json"),
                Graphs.graph()
                        .logs("used", "unused")
                        .input("in", "used")
                        .output("done", "used")
                        .build()
                        .json());
    }

    @Test
    void theSamplesPass() {
        assertThat(test("samples")).isZero();
        assertThat(last.out()).contains(ScenarioFiles.under(Path.of("samples")).size() + " passed, 0 failed");
        assertThat(last.err()).isEmpty();
    }

    @Test
    void aFailureIsExplainedAndReportedWithUsersTextIntact() throws Exception {
        write("g.scenario.json", "{}");
        write(
                "deeper/a & b.scenario.json",
                "{'level': '../g.json', 'steps': [{'tick': 2, 'input': 'in', 'value': ']]><x>\\u0001ü'}], 'expect': [{'output': 'done', 'value': 1}]}");
        write("node_modules/other.scenario.json", "[]");

        assertThat(test(folder, "--junit", folder.resolve("report.xml"))).isEqualTo(1);
        assertThat(last.out())
                .contains(
                        "tick 2",
                        "expected: output \"done\" with 1",
                        "actual:   output \"done\" of main with",
                        "1 node never ran",
                        "Log \"unused\" in main",
                        "1 passed, 1 failed");
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("report.xml").toFile())
                .getDocumentElement();
        assertThat(List.of(suite.getAttribute("tests"), suite.getAttribute("failures"), suite.getAttribute("errors")))
                .containsExactly("2", "1", "0");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("]]><x>\\u0001ü");
        assertThat(last.out()).contains("\\u0001ü").doesNotContain("\u0001");
    }

    @Test
    void anUnreadableScenarioIsNamedWithItsLineAndTheOthersStillRun() {
        write("a.scenario.json", "{'level': 'g.json', 'expect': [{'event': 'e', 'tick': 999}]}");
        write("g.scenario.json", "{}");
        assertThat(test(folder)).isEqualTo(2);
        assertThat(last.err()).contains("line ", "expect[0].tick");
        assertThat(last.out()).contains("1 passed, 1 failed");
    }

    @Test
    void aLevelWithErrorsFailsItsTestsWithThoseErrors() {
        JsonFiles.write(
                folder.resolve("g.json"),
                Graphs.graph()
                        .node("s", "OnStart")
                        .logs("l")
                        .link("s.otu", "l.in")
                        .build()
                        .json());
        write("g.scenario.json", "{'expect': [{'log': 'l', 'never': true}]}");
        assertThat(test(folder)).isEqualTo(1);
        assertThat(last.out())
                .contains("no errors in g.json", "otu", "0 passed, 1 failed")
                .doesNotContain("never ran");
    }

    @Test
    void aSlipIsRefusedWithItsLineAndAScenarioThatExpectsNothingSaysSo() {
        write("a.scenario.json", "{'level': 'g.json', 'expect': [{'output': 'dnoe', 'never': true}]}");
        write("g.scenario.json", "{}");
        assertThat(test(folder)).isEqualTo(2);
        assertThat(last.err())
                .containsPattern("line \\d+, column \\d+: expect.0..output")
                .contains("Did you mean \"done\"?", "expects nothing");
        assertThat(last.out()).contains("1 passed, 1 failed");
    }

    @Test
    void linkedFoldersAreSearchedOnceEachAndFindTheirOwnLevels() throws Exception {
        write("real/tests/a.scenario.json", "{'level': '../g.json', 'expect': [{'log': 'theirs', 'never': true}]}");
        JsonFiles.write(
                folder.resolve("real/g.json"),
                Graphs.graph().logs("theirs").build().json());
        JsonFiles.write(
                folder.resolve("top/g.json"),
                Graphs.graph().logs("ours").build().json());
        write("top/g.scenario.json", "{'expect': [{'log': 'ours', 'never': true}]}");
        Files.createSymbolicLink(folder.resolve("top/linked"), folder.resolve("real/tests"));
        Files.createSymbolicLink(folder.resolve("top/again"), folder.resolve("real/tests"));
        Files.createSymbolicLink(folder.resolve("top/loop"), folder.resolve("top"));
        assertThat(test(folder.resolve("top"))).isZero();
        assertThat(last.out()).contains("2 passed, 0 failed");
    }

    @Test
    void theLastReportDoesNotOutliveARunThatEndsEarly() throws Exception {
        Path report = folder.resolve("report.xml");
        assertThat(test("samples", "--junit", report)).isZero();
        assertThat(test(folder, "--junit", report)).isEqualTo(2);
        assertThat(Files.readString(report))
                .contains("errors=\"1\"", "did not finish")
                .doesNotContain("samples");
    }

    @Test
    void aScenarioThatRunsOutOfMemoryFailsByNameAndTheRestStillRun() {
        write("a.scenario.json", "{'level': 'huge.json'}");
        write("g.scenario.json", "{}");
        TestSuite suite = new TestSuite(level -> {
            if (level.endsWith("huge.json")) {
                throw new OutOfMemoryError();
            }
            return CheckedLevel.of(ContentFile.read(level));
        });
        assertThat(suite.run(folder.resolve("a.scenario.json")).verdict().explanation())
                .anyMatch(line -> line.contains("out of memory"));
        assertThat(suite.run(folder.resolve("g.scenario.json")).verdict().passed())
                .isTrue();
    }

    @Test
    void aFolderWithoutScenariosIsNoSuccess() {
        assertThat(test(folder)).isEqualTo(2);
    }

    @Test
    void theReportNeverReplacesAScenarioNamedAfterTheOptionByMistake() {
        write("g.scenario.json", "{}");
        assertThat(test("--junit", folder.resolve("g.scenario.json"), folder)).isEqualTo(2);
        assertThat(SampleFiles.read(folder.resolve("g.scenario.json"))).isEqualTo(Obj.EMPTY);
    }
}
