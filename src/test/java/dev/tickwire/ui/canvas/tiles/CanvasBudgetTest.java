package dev.tickwire.ui.canvas.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class CanvasBudgetTest extends WindowTest {
    private static final int SIDE = 40;
    private static final long BYTES = 4L * SIDE * SIDE;

    private final CanvasBudget budget = new CanvasBudget(3 * BYTES);

    @Test
    void howeverTheyArePaintedTheyKeepWithinTheBudgetAndWhatIsVisibleLooksTheSame() {
        interact(() -> {
            Random random = new Random(20);
            List<SharpCanvas> all =
                    Stream.generate(() -> new SharpCanvas(budget)).limit(7).toList();
            Map<SharpCanvas, int[]> looks = new HashMap<>();
            for (int turn = 0; turn < 40; turn++) {
                SharpCanvas painted = paint(all.get(random.nextInt(all.size())), random.nextDouble());
                looks.put(painted, pixelsOf(painted));
                assertThat(all.stream().filter(CanvasBudgetTest::holdsTexture))
                        .hasSizeLessThan(4)
                        .contains(painted);
                looks.forEach((canvas, look) -> assertThat(pixelsOf(canvas)).isEqualTo(look));
            }
        });
    }

    @Test
    void thoseThatWerePaintedLongestAgoGiveWayAndAnInvisibleOneKeepsNoImage() {
        interact(() -> {
            List<SharpCanvas> all = Stream.generate(() -> paint(new SharpCanvas(budget), 0))
                    .limit(3)
                    .toList();
            all.get(1).setVisible(false);
            Canvas hidden = (Canvas) all.get(1).getChildren().get(0);
            paint(all.get(0), 0);
            new SharpCanvas(budget).begin(2 * SIDE, SIDE, 1, Camera.HOME);

            assertThat(all).map(CanvasBudgetTest::holdsTexture).containsExactly(true, false, false);
            assertThat(all).map(SharpCanvas::isBlank).containsExactly(false, true, false);
            assertThat(hidden.getWidth()).as("which alone frees its texture").isZero();
        });
    }

    private static SharpCanvas paint(SharpCanvas canvas, double grey) {
        GraphicsContext graphics = canvas.begin(SIDE, SIDE, 1, Camera.HOME);
        graphics.setFill(Color.gray(grey));
        graphics.fillRect(3, 5, 20, 1 + Math.rint(30 * grey));
        return canvas;
    }

    private static boolean holdsTexture(SharpCanvas canvas) {
        return canvas.getChildren().stream().anyMatch(Canvas.class::isInstance);
    }

    private static int[] pixelsOf(SharpCanvas canvas) {
        Image image = canvas.snapshot(null, null);
        int[] pixels = new int[SIDE * SIDE];
        image.getPixelReader().getPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        return pixels;
    }
}
