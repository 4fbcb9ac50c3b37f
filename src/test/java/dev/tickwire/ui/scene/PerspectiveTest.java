package dev.tickwire.ui.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Level;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PerspectiveTest extends SceneTest {
    /** A ball on a floor that is listed after it. */
    private static final Level LEVEL = level(
            "{'class':'Primitive','shape':'SPHERE','position':{'x':2,'y':0,'z':1},'config':{'radius':0.7,'material':{'color':16711680}}}",
            "{'class':'Primitive','shape':'BOX','position':{'z':-0.5},'config':{'dimensions':{'x':8,'y':8,'z':1},'material':{'color':255}}}");

    private Rectangle2D ball;

    @BeforeEach
    void showBall() {
        showScene(LEVEL);
        waitUntil(() -> spanOf(RED).getWidth() > 20);
        ball = onUi(() -> spanOf(RED));
    }

    @Test
    void aClickSelectsWhatShowsThereAndTheSkyNothing() {
        Point2D middle = middleOf(ball);
        clickOn(at(middle.getX(), middle.getY()));
        assertThat(selected()).containsExactly(0);
        clickOn(at(-80, 20));
        assertThat(selected()).containsExactly(1);
        clickOn(at(-330, -200));
        assertThat(selected()).isEmpty();
    }

    @Test
    void aDragOrbitsAndFromBelowTheFloorHidesTheBall() {
        dragAndLetGo(at(-220, 100), at(230, 100));
        waitUntil(() -> middleOf(spanOf(RED)).getX() * middleOf(ball).getX() < 0);
        dragAndLetGo(at(0, 150), at(0, -100));
        waitUntil(() -> spanOf(RED).getWidth() == 0 && spanOf(BLUE).getWidth() > 100);
        assertThat(document().content()).isEqualTo(LEVEL);
    }

    @Test
    void aRightDragPansTheWheelZoomsAndHomeFramesAllAgain() {
        moveTo(at(0, 0)).press(MouseButton.SECONDARY).moveTo(at(-100, 0)).release(MouseButton.SECONDARY);
        waitUntil(() -> Math.abs(spanOf(RED).getMinX() + 100 - ball.getMinX()) < 25);
        double floor = onUi(() -> spanOf(BLUE).getWidth());
        scroll(10, VerticalDirection.UP);
        waitUntil(() -> Math.abs(spanOf(BLUE).getWidth() - floor) > 6);
        type(KeyCode.HOME);
        waitUntil(() -> spanOf(RED).equals(ball));
    }
}
