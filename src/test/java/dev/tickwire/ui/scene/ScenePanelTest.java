package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.ui.Selection;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScenePanelTest extends SceneTest {
    /** Small, and even about the origin: it is framed at its own size, with the origin in the middle. */
    private static final Level LEVEL = new Level(
                    json("{'entities':[{'class':'Player','name':'Player','position':{'x':-60,'y':0},'config':{'radius':20,'centersDistance':0}},"
                                    + "{'class':'Trigger','name':'Goal','position':{'x':60,'y':0},'config':{'dimensions':{'x':40,'y':40}},'events':{'onEntityEntered':'win'}}]}")
                            .asObj())
            .withBlueprint(
                    "win",
                    graph().node("t", "ShowText", "{'text':'Won'}")
                            .node("k", "OnKey", "{'key':'F'}")
                            .node("f", "ShowText", "{'text':'Fired'}")
                            .link("k.pressed", "f")
                            .input("in", "t")
                            .build());

    @BeforeEach
    void showLevel() {
        showScene(LEVEL);
    }

    private Vec position(int index) {
        return document().content().asLevel().entities().get(index).position();
    }

    private void waitForText(String text) {
        waitUntil(() -> lookup(".shown-text").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().equals(text)));
    }

    private void play() {
        interact(() -> {
            window.debugger().setPhysics(false);
            window.debugger().play();
        });
        waitUntil(() -> window.debugger().moment().get().hasStarted());
    }

    @Test
    void aMarqueeSelectsAndADragMovesThemAllInOneStep() {
        dragWithoutLettingGo(at(-100, -40), at(100, 40));
        release(MouseButton.PRIMARY);
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(0, 1)));
        dragWithoutLettingGo(at(60, 0), at(90, 20));
        release(MouseButton.PRIMARY);
        assertThat(List.of(position(0), position(1))).containsExactly(new Vec(-30, 20, 0), new Vec(90, 20, 0));
        interact(session.editing()::undo);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void escapeCancelsADragAndTheArrowsNudge() {
        dragWithoutLettingGo(at(60, 0), at(90, 20));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(document().content()).isEqualTo(LEVEL);
        type(KeyCode.UP).push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(position(1)).isEqualTo(new Vec(70, -1, 0));
    }

    @Test
    void theArrowsSteerThePlayerIntoATriggerAndOtherKeysReachTheLevel() {
        play();
        clickOn(at(0, 60)).press(KeyCode.RIGHT);
        waitForText("Won");
        release(KeyCode.RIGHT);
        waitUntil(() -> window.debugger()
                        .moment()
                        .get()
                        .state()
                        .entities()
                        .get(0)
                        .velocity()
                        .length()
                == 0);
        type(KeyCode.F);
        waitForText("Fired");
    }

    @Test
    void draggingWhileItRunsCarriesThePlayerAndLeavesTheDocumentAlone() {
        play();
        dragWithoutLettingGo(at(-60, 0), at(50, 0));
        release(MouseButton.PRIMARY);
        waitForText("Won");
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void anEntityWithoutAPositionYieldsToASmallShapeAtTheOrigin() {
        Level crowded = new Level(
                json("{'entities':[{'class':'Trigger','position':{'x':0,'y':0},'config':{'dimensions':{'x':20,'y':20}}},{'class':'Environment'}]}")
                        .asObj());
        interact(() -> session.editing().apply("Crowd", document -> Document.of(crowded)));
        clickOn(at(0, 0));
        assertThat(onUi(() -> session.navigation().selection().get())).isEqualTo(Selection.ofEntities(List.of(0)));
    }
}
