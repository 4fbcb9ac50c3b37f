package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tickwire.Graphs;
import dev.tickwire.RandomLevels;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Json;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<String, Consumer<Value>> READERS = Map.of(
            "layout",
            LayoutFormat::read,
            "scenario",
            Scenario::read,
            "types",
            TypesFormat::read,
            "project",
            ProjectFormat::read);

    private static List<?> faults(String format, Value json) throws IOException {
        return REGISTRY.getSchema(Files.readString(Path.of("schemas", format + ".schema.json")), InputFormat.JSON)
                .validate(Json.compact(json), InputFormat.JSON);
    }

    @Test
    void theSamplesFitTheirSchemas() throws IOException {
        int checked = 0;
        try (Stream<Path> files = Files.walk(Path.of("samples"))) {
            for (Path file : files.toList()) {
                for (String format : READERS.keySet()) {
                    if (file.toString().endsWith("." + format + ".json")) {
                        assertThat(faults(format, SampleFiles.read(file)))
                                .as("%s", file)
                                .isEmpty();
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThanOrEqualTo(SampleFiles.names().size());
    }

    @Test
    void whatTickwireWritesFitsItsSchemas() throws IOException {
        assertThat(faults("layout", LayoutFormat.toJson(LayoutFileTest.LAYOUT))).isEmpty();
        assertThat(faults(
                        "project",
                        ProjectFormat.fresh().withLevels(List.of("a.json")).toJson()))
                .isEmpty();
        for (int seed = 0; seed < 10; seed++) {
            assertThat(faults("scenario", RandomLevels.of(seed).scenario().toJson()))
                    .isEmpty();
        }
    }

    @Test
    void theTypesSchemaTakesEveryShape() throws IOException {
        for (ShapeKind shape : ShapeKind.values()) {
            assertThat(faults("types", Graphs.json("{'classes': {'A': {'shape': '" + shape.name() + "'}}}")))
                    .isEmpty();
        }
    }

    @Test
    void theTypesSchemaTakesEveryTypeAndKeyThatTheReaderTakes() throws IOException {
        for (ValueType type : ValueType.values()) {
            Value json = Graphs.json("""
                    {'version': 1, 'events': {'sends': ['a'], 'hears': ['b']},
                     'nodes': {'Shake': {'help': 'h', 'inputs': {'in': 'T'}, 'outputs': {'out': 'T'},
                       'settings': {'s': {'type': 'T', 'default': 1, 'help': 'h', 'required': true, 'choices': ['c']}}}},
                     'classes': {'Coin': {'shape': 'BOX', 'config': {}, 'events':
                       {'e': {'type': 'T', 'help': 'h', 'contact': 'enter', 'with': 'Player', 'gives': 'self'}}}}}
                    """.replace("'T'", "'" + type.label() + "'"));
            assertThat(TypesFormat.read(json).nodes()).hasSize(1);
            assertThat(faults("types", json)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "layout | {}",
                "project | {'version': 2}",
                "project | {'version': 1, 'level': []}",
                "project | {'version': 1, 'saved': 'best'}",
                "layout | {'version': 2}",
                "layout | {'version': 1, 'blueprints': {'a': {'positions': [{'x': 0, 'y': 0}]}}}",
                "scenario | {'tick': 5}",
                "scenario | {'steps': [{'tick': 1, 'fire': 'e'}]}",
                "scenario | {'steps': [{'tick': 1, 'emit': 'e', 'set': 'v'}]}",
                "types | {'classes': {'Coin': {'events': {'e': {'contact': 'touch'}}}}}",
                "types | {'nodes': {'N': {'inputs': {'in': 'string'}}}}"
            })
    void schemaAndReaderRefuseTheSameMistakes(String format, String text) throws IOException {
        assertThat(faults(format, Graphs.json(text))).isNotEmpty();
        assertThatThrownBy(() -> READERS.get(format).accept(Graphs.json(text))).isInstanceOf(FormatException.class);
    }
}
