package dev.tickwire.ui.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.check.Code;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.level.VariableEdits;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclaringTest extends WindowTest {
    @Test
    void declaringIsUndoneAndRedoneInItsTurnAmongEdits(@TempDir Path folder) {
        Path types = folder.resolve("tickwire.types.json");
        Editing editing = session.editing();
        Level level = Level.EMPTY.withEntities(List.of(Entity.of("Coin")));
        interact(() -> editing.load(Document.of(level), folder.resolve("level.json"), Catalog.standard()));
        interact(() -> editing.apply("Add", VariableEdits.set("score", Value.of(0))));
        Platform.runLater(() -> session.shell().actions().run(Action.DECLARE_TYPES));
        waitUntil(() -> listWindows().size() > 1);
        clickOn(lookup((Node node) -> node instanceof Button button && button.isDefaultButton())
                .queryButton());
        waitUntil(() -> coin() == Origin.DECLARED);

        interact(editing::undo);
        waitUntil(() -> coin() == Origin.ASSUMED);
        assertThat(types).doesNotExist();
        assertThat(document().content()).isNotEqualTo(level);
        interact(editing::undo);
        assertThat(document().content()).isEqualTo(level);

        interact(editing::redo);
        interact(editing::redo);
        waitUntil(() -> coin() == Origin.DECLARED);
        assertThat(types).content().contains("Coin");
    }

    @Test
    void aProblemOnWhichBackEndsDifferDeclaresOne(@TempDir Path folder) {
        Level level = new Level(Graphs.json("""
                {'entities': [
                  {'class': 'Trigger', 'config': {'dimensions': {'x': 40, 'y': 40}}, 'events': {'onEntityEntered': 'RemoveEntity'}},
                  {'class': 'Primitive', 'shape': 'CIRCLE', 'config': {'radius': 10, 'body': {'bodyType': 'kinematic_vel'}}}]}""").asObj());
        Editing editing = session.editing();
        interact(() -> editing.load(Document.of(level), folder.resolve("level.json"), Catalog.standard()));
        show(Panel.PROBLEMS);
        waitUntil(() -> lookup("Declare rapier").tryQuery().isPresent());
        clickOn("Declare rapier");
        waitUntil(() -> editing.problems().stream().anyMatch(problem -> problem.code() == Code.NO_CONTACT));
        assertThat(folder.resolve("tickwire.types.json")).content().contains("\"backEnd\": \"rapier\"");
    }

    private Origin coin() {
        return session.editing().catalog().get().entityClass("Coin").origin();
    }
}
