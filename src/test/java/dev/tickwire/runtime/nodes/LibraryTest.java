package dev.tickwire.runtime.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each node type has at least one row in nodes.csv. */
class LibraryTest {

    @ParameterizedTest(name = "{0} {1} on {2}")
    @CsvFileSource(resources = "/nodes.csv", delimiter = '|', quoteCharacter = '~')
    void aNodeDoesWhatItsExampleSays(String type, String settings, String calls, String effects, String afterwards) {
        NodeExample example = new NodeExample(type, settings == null ? "{}" : settings).calling(calls);
        assertThat(example.effects()).isEqualTo(effects == null ? "" : effects);
        if (afterwards != null) {
            String[] claim = afterwards.split(" is ", 2);
            assertThat(example.valueOf(claim[0])).isEqualTo(claim[1]);
        }
    }

    @Test
    void everyNodeTypeHasAnExample() throws IOException {
        List<String> tried = Files.readAllLines(Path.of("src/test/resources/nodes.csv")).stream()
                .map(row -> row.split("\\|", 2)[0].strip())
                .toList();
        assertThat(tried).containsAll(Library.ALL.stream().map(NodeType::name).toList());
    }

    @Test
    void everyNodeTypeHasHelpAndNoTwoPinsOrSettingsShareAName() {
        assertThat(Library.ALL).extracting(NodeType::name).doesNotHaveDuplicates();
        for (NodeType type : Library.ALL) {
            Signature signature = type.signature(Obj.EMPTY);
            assertThat(type.help()).as(type.name()).endsWith(".");
            assertThat(signature.settings())
                    .as(type.name())
                    .allMatch(setting -> !setting.help().isBlank())
                    .extracting(Setting::name)
                    .doesNotHaveDuplicates();
            assertThat(signature.inputs())
                    .as(type.name())
                    .extracting(Input::name)
                    .doesNotHaveDuplicates();
            assertThat(signature.outputs())
                    .as(type.name())
                    .extracting(Output::name)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void noSettingOrValueHoweverWrongIsMoreThanAScriptError() {
        List<String> oddities = List.of(
                "null",
                "-1",
                "1e300",
                "''",
                "'{'",
                "true",
                "[[]]",
                "{'x': 'y'}",
                "{'$expr': '('}",
                "{'$entity': 'Nobody'}");
        for (NodeType type : Library.ALL) {
            Signature signature = type.signature(Obj.EMPTY);
            for (String odd : oddities) {
                String settings = signature.settings().stream()
                        .map(setting -> "'" + setting.name() + "': " + odd)
                        .collect(Collectors.joining(", ", "{", "}"));
                String calls = signature.inputs().stream()
                                .map(pin -> pin.name() + "=" + odd + "; ")
                                .collect(Collectors.joining())
                        + "-";
                for (String written : List.of(settings, "{}")) {
                    assertThat(new NodeExample(type.name(), written)
                                    .calling(calls)
                                    .valueOf("vars.score"))
                            .isEqualTo("0");
                }
            }
        }
    }
}
