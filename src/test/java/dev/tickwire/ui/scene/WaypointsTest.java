package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class WaypointsTest extends SceneTest {
    private static final String BOX = "'class':'Primitive','shape':'BOX','config':{'dimensions':{'x':30,'y':30}}";

    private Value points() {
        return entity(0).events().get("onCollisionStart").get("settings").get("points");
    }

    @Test
    void waypointsAreDraggedAddedAndRemovedInOneStepEach() {
        Level patrol = level(
                "{" + BOX
                        + ",'events':{'onCollisionStart':{'type':'FollowPath','settings':{'points':[{'x':-80,'y':-60},{'x':80,'y':60}]}}}}");
        showScene(patrol);
        clickOn(at(0, 0));

        dragWithoutLettingGo(at(80, 60), at(100, 80));
        waitUntil(() -> foot(".scene-hint").startsWith("Waypoint 1 at"));
        assertThat(document().content()).isEqualTo(patrol);
        release(MouseButton.PRIMARY);
        clickOn(at(10, 10));
        assertThat(points()).isEqualTo(json("[{'x':-80,'y':-60},{'x':10,'y':10},{'x':100,'y':80}]"));

        clickOn(at(-80, -60), MouseButton.SECONDARY).clickOn("Remove waypoint 0");
        assertThat(points()).isEqualTo(json("[{'x':10,'y':10},{'x':100,'y':80}]"));
        for (int step = 0; step < 3; step++) {
            push(KeyCode.CONTROL, KeyCode.Z);
        }
        assertThat(document().content()).isEqualTo(patrol);
    }

    @Test
    void draggingAParentTakesAlongTheChildThatFollowsIt() {
        showScene(level(
                        "{" + BOX + ",'name':'Lift','position':{'x':-50,'y':0}}",
                        "{" + BOX + ",'name':'Lamp','position':{'x':50,'y':0}}")
                .withSettings(new LevelSettings(json("{'parents':{'Lamp':'Lift'},'follows':{'Lamp':true}}")
                        .asObj())));

        dragAndLetGo(at(-50, 0), at(-30, 40));

        assertThat(entity(1).position()).isEqualTo(new Vec(70, 40, 0));
    }
}
