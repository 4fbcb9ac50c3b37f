package dev.tickwire.files.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioFilesTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aScenarioRunsTheLevelOfItsNameInWhateverCaseItsSuffixIsWritten() throws IOException {
        Path level = write("door.json", "{\"entities\": []}");
        Path scenario = write("door.Scenario.JSON", "{}");
        assertThat(ScenarioFiles.levelOf(scenario)).isEqualTo(level);
        assertThat(ScenarioFiles.of(level)).containsExactly(scenario);
    }

    @Test
    void aScenarioWithAMistakeStaysWithTheLevelThatItNames() throws IOException {
        Path level = write("door.json", "{\"entities\": []}");
        Path misspelt = write("open.scenario.json", "{\"level\": \"door.json\", \"stesp\": []}");
        Path broken = write("shut.scenario.json", "{\"level\": \"door.json\",");
        write("other.scenario.json", "{\"level\": \"trapdoor.json\",");
        assertThat(ScenarioFiles.of(level)).containsExactly(misspelt, broken);
    }

    @Test
    void aDamagedScenarioOfAnotherLevelDoesNotFailThisOne() throws IOException {
        Path level = write("door.json", "{\"entities\": []}");
        Path own = write("door.scenario.json", "{");
        Path second = write("door-2.scenario.json", "{");
        write("doorbell.scenario.json", "{");
        write("door2.scenario.json", "{");
        assertThat(ScenarioFiles.of(level)).containsExactlyInAnyOrder(own, second);
    }
}
