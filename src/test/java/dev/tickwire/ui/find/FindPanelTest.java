package dev.tickwire.ui.find;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindPanelTest extends WindowTest {
    private final Level level = Level.EMPTY
            .withBlueprint(
                    "door",
                    graph().node("emit", "Emit", "{'name': 'opened'}")
                            .node("other", "Emit", "{'name': 'shut'}")
                            .build())
            .withBlueprint(
                    "hud", graph().node("hear", "Listen", "{'name': 'opened'}").build());

    private void waitForSummary(String text) {
        waitUntil(() -> lookup("#find-summary").queryAs(Label.class).getText().equals(text));
    }

    private void waitForFocusOn(String id) {
        waitUntil(() -> lookup(id)
                .tryQuery()
                .filter(node -> node.getScene().getFocusOwner() == node)
                .isPresent());
    }

    private void select(String blueprint, String node) {
        interact(() -> session.navigation().reveal(new Place.OfNode(blueprint, node)));
    }

    @Test
    void searchingAndGoingToAResultTakeOnlyTheKeyboard() {
        open(level);
        push(KeyCode.SHORTCUT, KeyCode.F);
        waitForFocusOn("#find-query");
        write("open", 0);
        waitForSummary("2 results");
        type(KeyCode.DOWN, KeyCode.ENTER);
        waitUntil(() ->
                session.navigation().selection().get().equals(new Selection.Items("hud", Set.of(Item.node("hear")))));
        assertThat(onUi(() -> session.navigation().openBlueprint().get().blueprint()))
                .isEqualTo("hud");
    }

    @Test
    void theUsesOfTheSelectedNodesEventAreListedRevealedByAClickAndKeptCurrent() {
        open(level);
        select("hud", "hear");
        interact(() -> session.shell().actions().run(Action.FIND_USES));
        waitForSummary("“opened” (event): 1 sender, 1 listener");
        waitUntil(() -> lookup("Sends").tryQuery().isPresent());
        clickOn("Sends");
        waitUntil(() ->
                session.navigation().selection().get().equals(new Selection.Items("door", Set.of(Item.node("emit")))));
        interact(() -> session.editing()
                .apply(
                        "Set",
                        SettingEdits.set(
                                Graph.of(session.editing().document().get(), "door", Catalog.standard()),
                                "other",
                                "name",
                                new Str("opened"))));
        waitForSummary("“opened” (event): 2 senders, 1 listener");
        interact(() -> session.editing()
                .apply(
                        "Rename",
                        Renames.rename(Name.of(Naming.Subject.BUS_EVENT, "opened"), "ajar", Catalog.standard())));
        waitForSummary("“ajar” (event): 2 senders, 1 listener");
    }

    @Test
    void renamingAnInputOffersToUpdateTheScenariosThatFireIt(@TempDir Path folder) throws IOException {
        Document door =
                Document.of(graph().node("n", "Relay").input("open", "n").build());
        Path file = Files.writeString(
                folder.resolve("door.json"), Json.pretty(door.content().json()));
        String steps = "{\"level\": \"door.json\", \"steps\": [ {\"tick\": 1, \"input\": \"open\"} ]}";
        Path scenario = Files.writeString(folder.resolve("door.scenario.json"), steps);
        interact(() -> session.editing().load(door, file, Catalog.standard()));

        interact(() -> session.editing()
                .apply(
                        "Rename",
                        TerminalEdits.rename(
                                Graph.of(door, "main", Catalog.standard()), Item.input("open"), "unlock")));
        waitUntil(() -> lookup("Update").tryQuery().isPresent());
        clickOn("Update");

        waitUntil(() -> Files.readString(scenario).equals(steps.replace("open", "unlock")));
    }

    @Test
    void scenariosThatWereLeftAsTheyAreNeedNoUpdateAfterUndo(@TempDir Path folder) throws IOException {
        Level coins = Level.EMPTY.withEntities(Collections.nCopies(3, Entity.of("Coin")));
        Path file = Files.writeString(folder.resolve("hall.json"), Json.pretty(coins.json()));
        Files.writeString(
                folder.resolve("hall.scenario.json"),
                "{\"level\": \"hall.json\", \"steps\": [{\"tick\": 1, \"fire\": \"taken\", \"entity\": \"hall__Coin_1\"}]}");
        interact(() -> session.editing().load(Document.of(coins), file, Catalog.standard()));
        interact(() -> session.editing().apply("Delete", EntityEdits.delete(new Targets.Placed(List.of(0)))));
        clickOn(named(".dialog-pane", "Leave them"));
        waitUntil(() -> listWindows().size() == 1);

        interact(session.editing()::undo);
        waitUntil(() -> session.shell().tasks().running().isEmpty());
        assertThat(listWindows()).hasSize(1);
    }

    @Test
    void renamingRefusesATakenNameUpdatesScenariosAndIsOneStep(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("hall.json"), Json.pretty(level.json()));
        String steps = "{\n\t\"level\": \"hall.json\",\n\t\"steps\": [ {\"tick\": 1, \"emit\": \"opened\"} ]\n}\n";
        Path ours = Files.writeString(folder.resolve("open.scenario.json"), steps);
        Path others = Files.writeString(folder.resolve("other.scenario.json"), steps.replace("hall", "cellar"));
        interact(() -> session.editing().load(Document.of(level), file, Catalog.standard()));
        select("door", "emit");
        interact(() -> session.shell().actions().run(Action.RENAME_EVERYWHERE));
        waitForFocusOn("#rename-name");
        targetWindow(lookup("#rename-name").queryAs(TextField.class));
        write("shut", 0);
        waitUntil(() -> "The event \"shut\" already exists."
                .equals(lookup("#rename-refusal").queryAs(Label.class).getText()));
        write("ter", 0).type(KeyCode.ENTER);
        waitUntil(() -> Files.readString(ours).equals(steps.replace("opened", "shutter")));
        assertThat(others).content().contains("opened");
        assertThat(Json.compact(document().content().json()))
                .isEqualTo(Json.compact(level.json()).replace("opened", "shutter"));
        interact(session.editing()::undo);
        assertThat(document().content()).isEqualTo(level);
        waitUntil(() -> lookup("Update").tryQuery().isPresent());
        clickOn("Update");
        waitUntil(() -> Files.readString(ours).equals(steps));
    }
}
