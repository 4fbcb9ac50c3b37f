package dev.tickwire.ui.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.files.tests.ScenarioFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
    @TempDir
    Path folder;

    @Test
    void everySampleUnpacksBesideItsScenario() throws IOException {
        assertThat(Sample.all()).isNotEmpty();
        for (Sample sample : Sample.all()) {
            Path level = sample.unpackInto(folder);
            assertThat(level).hasSameBinaryContentAs(Path.of("samples", sample.file()));
            assertThat(ScenarioFiles.under(level.getParent())).isNotEmpty();
        }
    }

    @Test
    void aProjectUnpacksWhole() throws IOException {
        Path copy = new Sample("three-rooms/tickwire.project.json", "", "")
                .unpackInto(folder)
                .getParent();
        Path original = SampleFiles.PROJECT.getParent();
        try (Stream<Path> files = Files.walk(original).filter(Files::isRegularFile)) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(copy.resolve(original.relativize(file))).hasSameBinaryContentAs(file));
        }
    }

    @Test
    void aCopyIsReusedUntilTheUserChangesItAndIsNeverOverwritten() throws IOException {
        Sample sample = Sample.all().get(0);
        Path first = sample.unpackInto(folder);
        assertThat(sample.unpackInto(folder)).isEqualTo(first);
        Files.writeString(first, "mine");
        assertThat(sample.unpackInto(folder)).isNotEqualTo(first);
        assertThat(first).hasContent("mine");
    }
}
