package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.OperatingSystem;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedWordsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "*.json, a.json b[1].json {c}.json",
        "?.json, a.json",
        "b[1]*, b[1].json",
        "{c*, {c}.json",
        ".*, .hidden.json",
        "*/d.json, one/d.json two/d.json",
        "t*/*, two/d.json two/e.txt",
        "*.none, *.none",
        "missing/*, missing/*",
        "missing.json, missing.json"
    })
    void wildcardsAreExpandedAsAShellWould(String pattern, String expected) {
        Stream.of("a.json", "b[1].json", "{c}.json", ".hidden.json", "one/d.json", "two/d.json", "two/e.txt")
                .forEach(name -> AtomicWrite.write(folder.resolve(name), "{}"));

        assertThat(TypedWords.ours(List.of("tickwire.exe", inFolder(pattern)), true, List.of()))
                .isEqualTo(
                        Stream.of(expected.split(" ", -1)).map(this::inFolder).toList());
    }

    private String inFolder(String name) {
        return new File(folder.toFile(), name).getPath();
    }

    @Test
    void theLettersThatJavaLostComeFromTheCommandLineItself() {
        List<String> given = List.of("check", "?.json");

        assertThat(TypedWords.ours(List.of("java", "-Xmx1g", "-jar", "tickwire.jar", "check", "門.json"), false, given))
                .containsExactly("check", "門.json");
        assertThat(TypedWords.ours(List.of("java", "@options", "check", "門.json"), false, given))
                .isEqualTo(given);
    }

    @Test
    void theAdviceOnANameFitsTheSystem() {
        assertThat(TypedWords.fault("門.json", OperatingSystem.LINUX)).contains("LC_ALL");
        assertThat(TypedWords.fault("*.json", OperatingSystem.WINDOWS)).isEqualTo("no file matches *.json");
        assertThat(TypedWords.fault("a|b", OperatingSystem.WINDOWS)).startsWith("a|b cannot name a file on Windows");
    }
}
