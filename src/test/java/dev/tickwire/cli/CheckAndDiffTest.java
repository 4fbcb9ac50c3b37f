package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.json.Json;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckAndDiffTest {
    private static final String BROKEN = """
            {'entities': [
              {'class': 'Coin'},
              {'class': 'Player', 'name': 5}
            ]}
            """;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace('\'', '"')).toString();
    }

    private int run(String... args) {
        return Cli.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    @Test
    void checkGivesFileLineColumnAndPathWithErrorsFirst() throws IOException {
        String level = file("a level.json", BROKEN);
        assertThat(run("check", level)).isEqualTo(1);
        assertThat(out.toString().lines())
                .hasSize(5)
                .startsWith(
                        level + ":3:23: error: \"name\" must be text, but is the number 5. [wrong-type]",
                        "    at entities[1].name (entities[1])")
                .endsWith(level + ": 1 error, 1 warning");
    }

    @Test
    void withJsonEveryLineOfOutputIsAProblem() throws IOException {
        assertThat(run("check", "--json", file("level.json", BROKEN))).isEqualTo(1);
        List<Value> lines = out.toString().lines().map(Json::parse).toList();
        assertThat(lines)
                .extracting(line -> line.get("code").asText())
                .containsExactly("wrong-type", "undeclared-class");
        assertThat(lines.get(1).get("line")).isEqualTo(Value.of(2));
        assertThat(lines.get(1).get("severity").asText()).isEqualTo("warning");
        assertThat(lines.get(0).get("fix").asText()).isEqualTo("Change to \"5\"");
    }

    @Test
    void warningsAloneAreFineAndTheTypesFileSilencesThem() throws IOException {
        String level = file("level.json", "{'entities':[{'class':'Coin','name':'level'}]}");
        assertThat(run("check", level)).isZero();
        file("tickwire.types.json", "{'classes':{'Coin':{}}}");
        assertThat(run("check", level)).isZero();
        assertThat(out.toString().lines()).endsWith(level + ": 0 errors, 1 warning", level + ": no problems");
    }

    @Test
    void aDuplicateKeyIsAnErrorWithItsPath() throws IOException {
        assertThat(run("check", file("level.json", "{'entities':[{'class':'Sound','class':'Player'}]}")))
                .isEqualTo(1);
        assertThat(out.toString()).contains("[duplicate-key]", "at entities[0].class");
    }

    @Test
    void anUnreadableFileDoesNotKeepTheOthersFromBeingChecked() throws IOException {
        assertThat(run("check", file("cut.json", "{'entities':["), file("good.json", "{'nodes':[]}")))
                .isEqualTo(2);
        assertThat(err.toString()).contains("cut.json: line 1");
        assertThat(out.toString()).contains("good.json: no problems");
    }

    @Test
    void aNameCannotBreakALineOrSteerTheTerminal() throws IOException {
        run("check", file("level.json", "{'entities':[{'class':'A\\n\\u001b[2J'}]}"));
        assertThat(out.toString().lines()).hasSize(3).first().asString().contains("A\\u000a\\u001b[2J");
    }

    @Test
    void diffSaysNothingOfFormatting() throws IOException {
        assertThat(run(
                        "diff",
                        file("a.json", "{'entities':[{'class':'P','size':1.0}]}"),
                        file("b.json", "\uFEFF{ 'entities': [\r\n { 'size': 1, 'class': 'P' } ] }")))
                .isZero();
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void diffGroupsChangesUnderTheirSubject() throws IOException {
        assertThat(run(
                        "diff",
                        file("a.json", "{'entities':[{'name':'A','x':1,'y':1}]}"),
                        file("b.json", "{'entities':[{'name':'A','x':2}]}")))
                .isEqualTo(1);
        assertThat(out.toString().lines().skip(2))
                .containsExactly("entity \"A\"", "  ~ x changed from 1 to 2", "  - removed y, which was 1");
    }

    @Test
    void diffTakesGitsNullDeviceButNoOtherEmptyFile() throws IOException {
        String level = file("a.json", "{'entities':[]}");
        assertThat(run("diff", "/dev/null", level)).isEqualTo(1);
        assertThat(out.toString()).contains("added the file");
        assertThat(run("diff", file("empty.json", ""), level)).isEqualTo(2);
    }
}
