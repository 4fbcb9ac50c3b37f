package dev.tickwire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a node type or entity class does is declared with it. Code that knew types by name would miss the next one that
 * does the same. This reads the sources, since a class file does not tell where a text is used.
 */
class TypeNamesTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/tickwire");

    /** The names of the files under a package that have a match outside their comments. */
    private static List<String> filesWith(String regex, String packageName) throws IOException {
        Pattern pattern = Pattern.compile("(?m)^(?!\\s*(/?\\*|//)).*(" + regex + ")");
        List<String> found = new ArrayList<>();
        try (Stream<Path> all = Files.walk(SOURCES.resolve(packageName))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                if (pattern.matcher(Files.readString(file)).find()) {
                    found.add(file.getFileName().toString());
                }
            }
        }
        return found;
    }

    private static String anyTypeName() {
        Catalog catalog = Catalog.standard();
        return Stream.concat(
                        catalog.nodeTypes().stream().map(NodeType::name),
                        catalog.classes().stream().map(EntityClass::name))
                .collect(Collectors.joining("|", "\"(", ")\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "pack", "model", "sim"})
    void noTypeIsKnownByItsName(String packageName) throws IOException {
        assertThat(filesWith(anyTypeName(), packageName)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "pack"})
    void norByTheConstantThatHoldsItsName(String packageName) throws IOException {
        assertThat(filesWith("equals\\((EngineClasses|StructureNodes)\\.[A-Z_]+\\)", packageName))
                .isEmpty();
    }

    @Test
    void theSearchFindsTheDefinitions() throws IOException {
        assertThat(filesWith(anyTypeName(), "runtime")).contains("FlowNodes.java", "EngineClasses.java");
    }

    /** The palette's category of that name is another thing. */
    @Test
    void thePlayersClassIsSpeltOnce() throws IOException {
        assertThat(filesWith("\"Player\"", "")).containsExactlyInAnyOrder("EngineClasses.java", "Category.java");
    }
}
