package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.level.commands.SelectionCommands;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlacingTest extends WindowTest {
    private static final Level LEVEL = new Level(
                    json("{'entities': [{'class': 'Trigger', 'name': 'Pad', 'position': {'x': 0, 'y': 0}, 'config': {'dimensions': {'x': 40, 'y': 40}}}]}")
                            .asObj())
            .withBlueprint("idle", graph().node("s", "OnStart").build());

    @BeforeEach
    void openLevel() {
        open(LEVEL);
    }

    private List<Vec> positions() {
        return session.editing().content().asLevel().entities().stream()
                .map(Entity::position)
                .toList();
    }

    private Set<Region> scenesOnShow() {
        return lookup(".scene-surface")
                .match((Node scene) ->
                        Stream.iterate(scene, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .queryAllAs(Region.class);
    }

    @Test
    void neitherACopyNorANewEntityHidesBehindAnother() {
        interact(() -> {
            session.navigation().selection().set(Selection.ofEntities(List.of(0)));
            new SelectionCommands(session.editing(), session.navigation(), session.shell()).duplicate();
        });
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.A).type(KeyCode.ENTER);
        waitUntil(() -> positions().size() == 3);
        assertThat(onUi(this::positions)).containsExactly(Vec.ZERO, new Vec(40, 40, 0), new Vec(80, 0, 0));
    }

    @Test
    void theSmallSceneMakesWayWhileTheLargeOneIsOnShowAndGetsItsRoomBack() {
        SplitPane stack = onUi(() -> lookup(".panel-stack")
                .match((SplitPane each) -> each.getItems().size() == 3)
                .query());
        interact(() -> stack.setDividerPositions(0.3, 0.7));
        show(Panel.SCENE);
        waitUntil(() ->
                scenesOnShow().size() == 1 && scenesOnShow().iterator().next().getWidth() > ScenePanel.COMPACT_WIDTH);
        show(Panel.GRAPH);
        waitUntil(() ->
                scenesOnShow().size() == 1 && scenesOnShow().iterator().next().getWidth() < ScenePanel.COMPACT_WIDTH);
        assertThat(onUi(stack::getDividerPositions)).containsExactly(new double[] {0.3, 0.7}, within(0.01));
    }

    @Test
    void theSmallSceneKeepsAMovedEntityInView() {
        waitUntil(() -> scenesOnShow().size() == 1);
        Node small = onUi(() -> scenesOnShow().iterator().next());
        clickOn(small);
        interact(() -> {
            session.navigation().selection().set(Selection.NOTHING);
            session.editing()
                    .apply("Move", PropertyEdits.move(new Targets.Placed(List.of(0)), new Vec(5000, 0, 0), false));
        });
        clickOn(small);
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(0)));
    }
}
