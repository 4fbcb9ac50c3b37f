package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.json.Json;
import dev.tickwire.model.Value;
import java.io.IOException;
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

    private Invocation last;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace('\'', '"')).toString();
    }

    private int run(Object... args) {
        last = Invocation.of(args);
        return last.status();
    }

    @Test
    void checkGivesFileLineColumnAndPathWithErrorsFirst() throws IOException {
        String level = file("a level.json", BROKEN);
        assertThat(run("check", level)).isEqualTo(1);
        assertThat(last.out().lines())
                .hasSize(5)
                .startsWith(
                        level + ":3:23: error: \"name\" must be text, but is the number 5. [wrong-type]",
                        "    at entities[1].name (Player #1)")
                .endsWith(level + ": 1 error, 1 warning");
    }

    @Test
    void withJsonEveryLineOfOutputIsAProblem() throws IOException {
        assertThat(run("check", "--json", file("level.json", BROKEN))).isEqualTo(1);
        List<Value> lines = last.out().lines().map(Json::parse).toList();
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
        assertThat(last.out()).contains("0 errors, 1 warning");
        file("tickwire.types.json", "{'classes':{'Coin':{}}}");
        assertThat(run("check", level)).isZero();
        assertThat(last.out().lines()).containsExactly(level + ": no problems");
    }

    @Test
    void aDuplicateKeyIsAnErrorWithItsPath() throws IOException {
        assertThat(run("check", file("level.json", "{'entities':[{'class':'Sound','class':'Player'}]}")))
                .isEqualTo(1);
        assertThat(last.out()).contains("[duplicate-key]", "at entities[0].class");
    }

    @Test
    void anUnreadableFileDoesNotKeepTheOthersFromBeingChecked() throws IOException {
        assertThat(run("check", file("cut.json", "{'entities':["), file("good.json", "{'nodes':[]}")))
                .isEqualTo(2);
        assertThat(last.err()).contains("cut.json: line 1");
        assertThat(last.out()).contains("good.json: no problems");
    }

    @Test
    void aNameCannotBreakALineOrSteerTheTerminal() throws IOException {
        run("check", file("level.json", "{'entities':[{'class':'A\\n\\u001b[2J'}]}"));
        assertThat(last.out().lines()).hasSize(3).first().asString().contains("A\\u000a\\u001b[2J");
    }

    @Test
    void diffSaysNothingOfFormatting() throws IOException {
        assertThat(run(
                        "diff",
                        file("a.json", "{'entities':[{'class':'P','size':1.0}]}"),
                        file("b.json", "\uFEFF{ 'entities': [\r\n { 'size': 1, 'class': 'P' } ] }")))
                .isZero();
        assertThat(last.out()).isEmpty();
    }

    @Test
    void diffGroupsChangesUnderTheirSubject() throws IOException {
        assertThat(run(
                        "diff",
                        file("a.json", "{'entities':[{'name':'A','x':1,'y':1}]}"),
                        file("b.json", "{'entities':[{'name':'A','x':2}]}")))
                .isEqualTo(1);
        assertThat(last.out().lines().skip(2))
                .containsExactly("entity \"A\"", "  ~ x changed from 1 to 2", "  - removed y, which was 1");
    }

    @Test
    void diffTakesGitsNullDeviceButNoOtherEmptyFile() throws IOException {
        String level = file("a.json", "{'entities':[]}");
        assertThat(run("diff", "/dev/null", level)).isEqualTo(1);
        assertThat(last.out()).contains("added the file");
        assertThat(run("diff", file("empty.json", ""), level)).isEqualTo(2);
    }
}
