package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.tiles.TileCache;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureTest extends CanvasTest {
    private static final int HUGE = 30_000;

    @Test
    void aGraphWithoutPositionsIsArrangedAndFramedWithoutBeingModified() {
        open(Graphs.graph()
                .node("a", "Relay")
                .logs("b")
                .link("a", "b")
                .input("in", "a.in")
                .build());
        waitUntil(() -> model().geometry().nodes().size() == 3);

        assertThat(corner("b").x()).isGreaterThan(corner("a").x());
        assertThat(onUi(() -> model().view()
                        .visible()
                        .contains(model().geometry().bounds().orElseThrow())))
                .isTrue();
        assertThat(onUi(session.editing().modified()::get)).isFalse();
    }

    @Test
    void afterEditsTheCachedPictureEqualsAFreshOne() {
        openThree(graph -> graph.link("a", "b").link("a", "c"));

        picture();
        dragBetween(header("b"), header("b").plus(-112, 160));
        click(header("c"));
        push(KeyCode.DELETE);
        List<int[]> pictures = onUi(() -> {
            int[] cached = pixels();
            viewport().repaintAll();
            return List.of(cached, pixels());
        });

        assertThat(Arrays.mismatch(pictures.get(0), pictures.get(1))).isEqualTo(-1);
    }

    @Test
    void aZoomStretchesThePictureAtOnceAndEndsAsSharpAsAFreshOne() {
        openThree(graph -> graph.link("a", "b").link("a", "c"));
        picture();
        assertThat(onUi(() -> {
                    model().view().cameraProperty().set(Camera.HOME.zoomed(1.3, Point.ORIGIN));
                    return List.of(
                            shows(Box.around(new Point(430, 92), 6), Ink.GROUND),
                            shows(Box.around(new Point(300, 76), 6), Ink.GROUND));
                }))
                .containsExactly(false, true);

        waitUntil(() -> {
            int[] cached = pixels();
            boolean stretched = viewport().getChildrenUnmodifiable().stream()
                    .anyMatch(layer -> layer instanceof TileCache tiles
                            && tiles.isVisible()
                            && tiles.getChildren().get(0).isVisible());
            if (!stretched) {
                viewport().repaintAll();
                assertThat(Arrays.mismatch(cached, pixels())).isEqualTo(-1);
            }
            return !stretched;
        });
    }

    private int[] pixels() {
        int[] pixels = new int[560 * 300];
        viewport()
                .snapshot(null, null)
                .getPixelReader()
                .getPixels(0, 0, 560, 300, PixelFormat.getIntArgbInstance(), pixels, 0, 560);
        return pixels;
    }

    @Test
    void nodesFarApartAndTheLinkBetweenThemAreDrawn() {
        openAt(Graphs.graph().node("a", "OnStart").node("b", "Relay").link("a", "b"), 48, 48, 100_048, 48);
        for (double x : List.of(50_000.0, 100_000.0)) {
            interact(() -> model().view().centreOn(new Point(x, 92)));
            assertThat(onUi(() -> shows(Box.around(new Point(x, 92), 4), Ink.LINK)))
                    .isTrue();
        }
        assertThat(onUi(() -> shows(model().graph().box(Item.node("b")), Ink.NODE)))
                .isTrue();
    }

    @Test
    void problemsGetBadgesAndUnreachableNodesAreDimmed() {
        openAt(
                Graphs.graph()
                        .node("start", "OnStart")
                        .node("emit", "Emit")
                        .node("lost", "Relay")
                        .link("start", "emit"),
                48,
                48,
                240,
                48,
                48,
                176);
        Box emit = graph().box(Item.node("emit"));
        Box lost = graph().box(Item.node("lost"));

        waitUntil(() -> shows(Box.around(new Point(emit.right(), emit.y()), 12), Ink.ERROR));
        assertThat(onUi(() -> List.of(shows(emit, Ink.NODE), shows(lost.grown(-10), Ink.NODE))))
                .containsExactly(true, false);
    }

    @Test
    void changesSinceSavedAreColoured() {
        openThree(graph -> graph.link("a", "b"));
        Box removed = graph().box(Item.node("c"));
        interact(() -> {
            model().apply("Delete", graph -> GraphEdits.delete(graph, List.of(Item.node("c")), List.of()));
            model().apply("Add", graph -> GraphEdits.add(graph, "OnTick", Obj.EMPTY, new Point(48, 176)));
            session.shell().actions().run(Action.SHOW_CHANGES);
        });

        waitUntil(() -> shows(new Box(44, 172, 60, 60), Ink.ADDED) && shows(removed, Ink.REMOVED));
    }

    @Test
    void theRunningNodeIsLitAndABreakpointIsMarked() {
        openAt(Graphs.graph().node("start", "OnStart").logs("log").link("start", "log"), 48, 48, 304, 48);
        Box log = graph().box(Item.node("log"));
        click(header("log"));
        push(KeyCode.F9);
        waitUntil(() -> shows(Box.around(log.corner(), 10), Ink.BREAKPOINT));

        push(KeyCode.F6);
        Point link = onLink(0);
        waitUntil(() -> shows(log.grown(3), Ink.RUNNING) && shows(Box.around(link, 4), Ink.RUNNING));
    }

    @Test
    void theWholeGraphIsCopiedAsAPictureThatSurvivesAsPng() throws IOException {
        openAt(Graphs.graph().node("a", "OnStart").node("b", "OnTick"), 0, 0, 1024, 0);
        interact(() -> session.shell().actions().run(Action.COPY_PICTURE));
        waitUntil(() -> Clipboard.getSystemClipboard().hasImage());
        Image picture = onUi(() -> Clipboard.getSystemClipboard().getImage());

        int x = 2 * (48 + 1024 + 20);
        int y = 2 * (48 + 44);
        assertThat(picture.getPixelReader().getColor(x, y)).isEqualTo(ink(Ink.NODE));
        assertThat(ImageIO.read(new ByteArrayInputStream(Pictures.png(picture))).getRGB(x, y))
                .isEqualTo(picture.getPixelReader().getArgb(x, y));
    }

    @Test
    void theCanvasCatchesUpWithWhatHappenedWhileAHugeGraphWasLaidOut() {
        openThree(graph -> graph);
        Graphs huge = Graphs.graph();
        double[] coordinates = new double[2 * (HUGE + 1)];
        for (int i = 0; i <= HUGE; i++) {
            huge.node("n" + i, "OnStart");
            coordinates[2 * i] = 160 * (i % 200);
            coordinates[2 * i + 1] = 96 * Math.floorDiv(i, 200);
        }
        Document document = placed(huge.build(), Content.LONE, coordinates);
        interact(() -> {
            session.editing().load(document, null, Catalog.standard());
            session.editing()
                    .apply(
                            "Delete",
                            GraphEdits.delete(
                                    session.editing().graph(Content.LONE), List.of(Item.node("n0")), List.of()));
            session.navigation().reveal(new Place.OfNode(Content.LONE, "n7"));
        });
        waitUntil(() -> !model().isLoading());
        assertThat(onUi(() -> model().geometry().nodes().size())).isEqualTo(HUGE);
        assertThat(selected()).containsExactly(Item.node("n7"));
        assertThat(onUi(() -> shows(model().graph().box(Item.node("n7")).grown(3), Ink.SELECTION)))
                .isTrue();
    }
}
