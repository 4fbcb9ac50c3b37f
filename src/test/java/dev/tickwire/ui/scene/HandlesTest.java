package dev.tickwire.ui.scene;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.level.Rotations;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Each level is small and even about the origin, so it is framed at its own size, with grid lines 20 pixels apart. */
class HandlesTest extends SceneTest {
    private static final Level SLAB = level(
            "{'class':'Primitive','shape':'BOX','position':{'x':0,'y':0},'config':{'dimensions':{'x':120,'y':40}}}");

    private void select(Level level) {
        showScene(level);
        clickOn(at(0, 0));
    }

    private Vec size() {
        return Vec.of(entity(0).config().get("dimensions"));
    }

    private Vec degrees() {
        return Rotations.degrees(entity(0).json().get("rotation"));
    }

    private void undoGivesBack(Level level) {
        push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(document().content()).isEqualTo(level);
    }

    @Test
    void aCornerResizesInOneStepAndTheOppositeCornerStays() {
        select(SLAB);
        dragWithoutLettingGo(at(66, 26), at(96, 36));
        waitUntil(() -> foot(".scene-hint").equals("Size 150 × 50"));
        assertThat(document().content()).isEqualTo(SLAB);
        release(MouseButton.PRIMARY);
        assertThat(size()).isEqualTo(new Vec(150, 50, 0));
        assertThat(entity(0).position()).isEqualTo(new Vec(15, 5, 0));
        undoGivesBack(SLAB);
    }

    @Test
    void escapeCancelsAResizeAndASideCannotPassTheOppositeOne() {
        select(SLAB);
        dragWithoutLettingGo(at(66, 0), at(120, 0));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(document().content()).isEqualTo(SLAB);
        dragAndLetGo(at(66, 0), at(-150, 0));
        assertThat(size()).isEqualTo(new Vec(1, 40, 0));
    }

    @Test
    void theKnobRotatesInOneStepAndTheGripsTurnWithIt() {
        select(SLAB);
        dragAndLetGo(at(0, -50), at(150, 0));
        assertThat(degrees().z()).isCloseTo(90, within(1.0));
        dragAndLetGo(at(0, 66), at(0, 86));
        assertThat(size()).isEqualTo(new Vec(140, 40, 0));
        assertThat(entity(0).position())
                .matches(place -> place.minus(new Vec(0, 10, 0)).length() < 0.2);
        push(KeyCode.CONTROL, KeyCode.Z);
        undoGivesBack(SLAB);
    }

    @Test
    void theSwitchSnapsSidesPositionsAndAnglesAndTheShortcutKeyTurnsItRound() {
        select(SLAB);
        clickOn(named(".centre-area", "Snap"));
        waitUntil(() -> foot(".scene-measures").endsWith("grid 20"));
        dragAndLetGo(at(66, 0), at(103, 0));
        assertThat(size().x()).isEqualTo(160);
        undoGivesBack(SLAB);
        dragAndLetGo(at(0, -50), at(60, -70));
        assertThat(degrees().z()).isEqualTo(45);
        undoGivesBack(SLAB);
        dragAndLetGo(at(0, 0), at(33, 8));
        assertThat(entity(0).position()).isEqualTo(new Vec(40, 0, 0));
        press(KeyCode.CONTROL);
        dragAndLetGo(at(40, 0), at(47, 3));
        release(KeyCode.CONTROL);
        assertThat(entity(0).position()).isEqualTo(new Vec(47, 3, 0));
    }

    @Test
    void aFlatViewOfA3dLevelResizesAndRotatesAlongItsOwnAxes() {
        Level tower = level(
                "{'class':'Primitive','shape':'CYLINDER','position':{'x':0,'y':0,'z':0},'config':{'radius':1,'height':1}}");
        showScene(tower);
        clickOn(named(".centre-area", "Front")).clickOn(at(0, 0));
        dragAndLetGo(at(0, -46), at(0, -86));
        assertThat(entity(0).config()).isEqualTo(json("{'radius':1,'height':1.5}"));
        assertThat(entity(0).position()).isEqualTo(new Vec(0, 0, 0.25));
        undoGivesBack(tower);
        dragAndLetGo(at(0, -70), at(100, -100));
        assertThat(degrees().minus(new Vec(0, 45, 0)).length()).isLessThan(1.1);
    }

    @Test
    void aLevelInMetresIsDrawnLargeAndSaysSo() {
        showScene(
                level(
                        "{'class':'Primitive','shape':'BOX','config':{'dimensions':{'x':2,'y':1},'material':{'color':16711680}}}"));
        waitUntil(() -> spanOf(RED).getWidth() > 150 && foot(".scene-measures").endsWith("metres (told from sizes)"));
        showScene(SLAB);
        waitUntil(() -> foot(".scene-measures").endsWith("pixels (told from sizes)"));
    }
}
