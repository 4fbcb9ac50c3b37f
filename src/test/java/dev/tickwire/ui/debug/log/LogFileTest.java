package dev.tickwire.ui.debug.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.json.Json;
import dev.tickwire.sim.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {

    @Test
    void theSavedLogHoldsTheLinesOfTheCommandLine(@TempDir Path folder) throws IOException {
        Runs level = Runs.of(SampleFiles.level("damage-cascade"));
        Path file = LogFile.write(level.program(), Scenario.IDLE, folder.resolve("a run.jsonl"));
        assertThat(Files.readAllLines(file))
                .hasSizeGreaterThan(3)
                .isEqualTo(level.run(Scenario.USUAL_TICKS).lines().stream()
                        .map(Json::compact)
                        .toList());
    }
}
