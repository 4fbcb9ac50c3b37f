package dev.tickwire.ui.level;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.WindowTest;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelWorkbenchTest extends WindowTest {
    private static final String COIN = "{'class':'Coin','events':{'onCollected':'RemoveEntity'}}";
    private static final Level LEVEL = new Level(
                    json("{'entities':[" + COIN + "," + COIN + ",{'class':'Player','name':'Hero'}]}")
                            .asObj())
            .withBlueprint(
                    "count",
                    graph().node("v", "Variables", "{'variables':{'worth':1}}")
                            .logs("got")
                            .input("in", "got")
                            .build());

    @BeforeEach
    void openLevel() {
        open(LEVEL);
    }

    private Node find(Predicate<Node> wanted) {
        waitUntil(() -> lookup(wanted).tryQuery().isPresent());
        return onUi(() -> lookup(wanted).query());
    }

    private Node row(String label) {
        return find(node -> node instanceof RowCell cell
                && cell.isVisible()
                && cell.getItem() != null
                && cell.getItem().label().equals(label));
    }

    private Node named(String name) {
        return find(node -> name.equals(node.getAccessibleText()));
    }

    private void acceptDialog() {
        clickOn(find(node -> node instanceof javafx.scene.control.Button button
                && button.isDefaultButton()
                && button.getScene().getWindow().isShowing()));
    }

    private void enter(String field, String text) {
        TextField entry = (TextField) named(field);
        interact(() -> {
            window.stage().requestFocus();
            entry.requestFocus();
            entry.setText(text);
        });
        targetWindow(window.stage()).type(KeyCode.ENTER);
    }

    private Level level() {
        return session.content().asLevel();
    }

    @Test
    void aBlueprintDroppedOnASelectionIsBoundToAllOfItAndTakesInTheInlineNode() {
        clickOn(row("Coin #0")).push(KeyCode.SHIFT, KeyCode.DOWN);
        drag(row("count"), MouseButton.PRIMARY).dropTo(row("Coin #1"));
        acceptDialog();
        waitUntil(() -> level().entities().stream()
                        .filter(coin -> coin.events().equals(json("{'onCollected':'count'}")))
                        .count()
                == 2);
        assertThat(document().content().blueprint("count").nodes())
                .extracting(GraphNode::type)
                .contains("RemoveEntity");
    }

    @Test
    void anEntityDroppedOnAnotherBecomesItsChild() {
        drag(row("Coin #0"), MouseButton.PRIMARY).dropTo(row("Hero"));
        waitUntil(() -> level().settings().parents().equals(json("{'Coin1':'Hero'}")));
    }

    @Test
    void theKeysDuplicateAndDelete() {
        clickOn(row("Hero")).push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(onUi(this::level).entities()).extracting(Entity::name).containsExactly(null, null, "Hero", "Hero1");
        type(KeyCode.DELETE);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void detailsSetAndResetAnEntitysOwnValue() {
        interact(() -> session.apply(
                "Attach",
                new BindingEdits(new Targets.Placed(List.of(2)), Entity.ATTACH_EVENT, Catalog.standard())
                        .bind("count", BindingEdits.Existing.KEEP)));
        clickOn(row("Hero"));
        enter("Value of worth", "5");
        assertThat(onUi(this::level).entities().get(2).events())
                .isEqualTo(json(
                        "{'onSpawned$':{'type':'Subgraph','settings':{'blueprint':'count','variables':{'worth':5}}}}"));
        Node reset = named("Reset worth");
        interact(reset::requestFocus).type(KeyCode.SPACE);
        assertThat(onUi(this::level).entities().get(2).events()).isEqualTo(json("{'onSpawned$':'count'}"));
    }

    @Test
    void oneFieldEditsEveryEntityOfAClassInOneStep() {
        clickOn(row("Coin #1"));
        interact(() -> session.actions().run(Action.SELECT_SAME_CLASS));
        assertThat(onUi(() -> session.selection().get())).isEqualTo(Selection.ofEntities(List.of(0, 1)));
        enter("Position y", "-40");
        assertThat(onUi(this::level).entities())
                .extracting(entity -> entity.position().y())
                .containsExactly(-40.0, -40.0, 0.0);
        interact(session::undo);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void declaringWritesTheDraftBesideTheLevelAndTheClassIsKnownAtOnce(@TempDir Path folder) {
        interact(() -> session.file().set(folder.resolve("level.json")));
        clickOn("Declare 1 unknown class…");
        acceptDialog();
        waitUntil(() -> session.catalog().get().entityClass("Coin").isTrigger());
        assertThat(TypesFile.catalogFor(folder.resolve("level.json"))
                        .entityClass("Coin")
                        .event("onCollected")
                        .with())
                .isEqualTo("Player");
    }
}
