package dev.tickwire.ui.canvas.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class StretchedTilesTest extends WindowTest {
    @Test
    void holesShowTheNewestStillStretchedAndNothingOfWhatWasShownBefore() {
        PixelReader shown = onUi(() -> {
            StretchedTiles stills = new StretchedTiles();
            stills.add(new Tile(0, 0, 1), filled(Color.RED), 1);
            stills.show(List.of(new Box(0, 0, 600, 600)), new Camera(0, 0, 2), 600, 600, 1);
            stills.add(new Tile(0, 0, 2), filled(Color.BLUE), 1);
            stills.show(List.of(new Box(0, 0, 600, 300)), new Camera(0, 0, 1.5), 600, 600, 1);
            return stills.node().snapshot(null, null).getPixelReader();
        });

        assertThat(List.of(
                        shown.getColor(190, 190),
                        shown.getColor(380, 190),
                        shown.getColor(390, 190),
                        shown.getColor(190, 310)))
                .containsExactly(Color.BLUE, Color.RED, Color.WHITE, Color.WHITE);
    }

    private static SharpCanvas filled(Color colour) {
        SharpCanvas picture = new SharpCanvas();
        GraphicsContext graphics = picture.begin(Tile.SIDE, Tile.SIDE, 1, Camera.HOME);
        graphics.setFill(colour);
        graphics.fillRect(0, 0, Tile.SIDE, Tile.SIDE);
        return picture;
    }
}
