package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Obj;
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
        assertThat(last.out()).contains(SampleFiles.names().size() + " passed, 0 failed");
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
                .contains("]]><x>\uFFFDü");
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
