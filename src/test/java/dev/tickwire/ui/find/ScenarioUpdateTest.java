package dev.tickwire.ui.find;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioUpdateTest extends WindowTest {
    @Test
    void aRenameInOneLevelChangesOnlyWhatAScenarioExpectsThere(@TempDir Path folder) throws IOException {
        Path project = SampleFiles.copyProjectTo(folder.resolve("game"));
        Path scenario = project.resolveSibling("levels/hall.scenario.json");
        JsonFiles.update(
                scenario,
                old -> old.asObj()
                        .with(
                                "expect",
                                json(
                                        "[{'entity': 'Key', 'tick': 10}, {'entity': 'Key', 'tick': 151}, {'entity': 'Key', 'inWorld': false}]")));
        interact(() -> window.files().open(project));
        waitUntil(() -> session.editing().levelNamed("vault") != null
                && session.editing().unread().isEmpty());

        rename("cellar", "Latch");
        waitUntil(() -> entitiesIn(scenario).contains("Latch"));
        assertThat(entitiesIn(scenario)).containsExactly("Key", "Latch", "Key");
        rename("hall", "Pass");
        waitUntil(() -> entitiesIn(scenario).contains("Pass"));
        assertThat(entitiesIn(scenario)).containsExactly("Pass", "Latch", "Key");
    }

    private void rename(String level, String text) {
        interact(() -> {
            OpenFile file = session.editing().levelNamed(level);
            Renaming renaming = Renaming.of(file.usesLater().get(), Name.of(Naming.Subject.ENTITY, "Key"), text);
            Map<OpenFile, Intent> made = Map.of(file, Intent.NONE.then(renaming));
            ScenarioUpdate.of(FileIndex.of(session.editing()), made).apply(session.shell(), made);
        });
    }

    private static List<String> entitiesIn(Path scenario) {
        return SampleFiles.read(scenario).get("expect").items().stream()
                .map(each -> each.get("entity").asText())
                .toList();
    }
}
