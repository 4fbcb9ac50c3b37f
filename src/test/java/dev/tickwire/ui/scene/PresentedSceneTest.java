package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.sim.timeline.Stride;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PresentedSceneTest extends SceneTest {
    private static String box(String name, int x, int colour, String more) {
        return "{'class':'Primitive','shape':'BOX','name':'" + name + "','position':{'x':" + x
                + ",'y':0},'config':{'dimensions':{'x':40,'y':40},'material':{'color':" + colour
                + "},'body':{'bodyType':'static'}}" + more + "}";
    }

    private void step(boolean forward) {
        int before = onUi(() -> window.debugger().moment().get().position().tick());
        interact(() -> window.debugger().step(Stride.TICK, forward));
        waitUntil(() -> window.debugger().moment().get().position().tick() != before);
    }

    @Test
    void answersByClickAndDigitChangeThePictureAndSteppingBackUndoesThat() {
        showScene(level(box("White", 80, 0xffffff, ",'events':{'onSpawned$':'show'}"), box("Blue", -80, 0xff, ""))
                .withBlueprint(
                        "show",
                        graph().node("s", "OnStart")
                                .node("ask", "Ask", "{'text':'Well?','choices':['Look','Hide']}")
                                .node("tint", "SetTint", "{'tint':'#f00'}")
                                .node("follow", "CameraFollow")
                                .node("zoom", "CameraZoom", "{'zoom':2}")
                                .node("hide", "SetVisible", "{'target':'Blue','visible':false}")
                                .link("s", "ask")
                                .link("ask.0", "tint")
                                .chain("tint", "follow", "zoom", "ask")
                                .link("ask.1", "hide")
                                .build()));
        step(true);
        Rectangle2D blue = onUi(() -> spanOf(BLUE));

        clickOn(onUi(() -> (Button) surface().getParent().lookup(".shown-question .button")));
        step(true);
        waitUntil(() -> spanOf(RED).getWidth() > 70 && middleOf(spanOf(RED)).magnitude() < 3);
        assertThat(onUi(() -> foot(".scene-effects"))).isEqualTo("camera on White · zoom ×2");

        type(KeyCode.DIGIT2);
        step(true);
        waitUntil(() -> spanOf(BLUE).equals(Rectangle2D.EMPTY)
                && !surface().getParent().lookup(".shown-question").isVisible());

        step(false);
        step(false);
        waitUntil(() -> spanOf(RED).equals(Rectangle2D.EMPTY) && spanOf(BLUE).equals(blue));
    }
}
