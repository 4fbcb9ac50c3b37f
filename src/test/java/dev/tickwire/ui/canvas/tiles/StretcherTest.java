package dev.tickwire.ui.canvas.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelReader;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class StretcherTest extends WindowTest {
    @Test
    void bothStretchersShowTheirPartsAndNothingOfWhatTheyShowedBefore() {
        WritableImage image = new WritableImage(20, 40);
        IntStream.range(0, 800)
                .forEach(i -> image.getPixelWriter()
                        .setColor(i % 20, i / 20, i < 400 ? Color.RED : i % 20 < 10 ? Color.BLUE : Color.LIME));
        for (Stretcher stretcher : List.of(new CanvasStretcher(), new PixelStretcher())) {
            PixelReader shown = onUi(() -> {
                stretcher.show(
                        List.of(new Stretcher.Part(image, new Box(0, 0, 20, 20), new Box(0, 0, 100, 100))),
                        100,
                        100,
                        1);
                stretcher.show(
                        List.of(
                                new Stretcher.Part(image, new Box(0, 20, 20, 20), new Box(-10, -10, 60, 60)),
                                new Stretcher.Part(image, new Box(0, 0, 20, 20), new Box(90, 90, 12, 12))),
                        100,
                        100,
                        1);
                SnapshotParameters parameters = new SnapshotParameters();
                parameters.setViewport(new Rectangle2D(0, 0, 100, 100));
                return stretcher.node().snapshot(parameters, null).getPixelReader();
            });
            assertThat(List.of(
                            shown.getColor(15, 30),
                            shown.getColor(25, 30),
                            shown.getColor(70, 70),
                            shown.getColor(95, 95)))
                    .containsExactly(Color.BLUE, Color.LIME, Color.WHITE, Color.RED);
        }
    }
}
