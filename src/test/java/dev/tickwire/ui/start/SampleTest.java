package dev.tickwire.ui.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            assertThat(level.resolveSibling(sample.file().replace(".json", ".scenario.json")))
                    .exists();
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
