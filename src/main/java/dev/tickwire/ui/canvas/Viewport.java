package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Highlights;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import dev.tickwire.ui.canvas.tiles.TileCache;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;

/**
 * Shows the graph as three layers: cached tiles of the ground, cached tiles of what is being dragged, and the overlays.
 * It draws while it is laid out, so at most once a frame, and it is unmanaged so that a frame lays out nothing else.
 */
final class Viewport extends Region {
    /** A zoom counts as over once the scale has been still for this long. */
    private static final long ZOOM_REST_NANOS = 70_000_000;

    /**
     * JavaFX redraws a pixel more than what changed, and skips all that lies behind an opaque node only if that node covers
     * the whole. A rim of the editor's ground saves painting the backgrounds of the window in each frame.
     */
    private static final double RIM = 1;

    private final CanvasModel model;
    private final Palette palette = new Palette(this::repaintAll);
    private final TileCache ground;
    private final TileCache lifted;
    private final SharpCanvas glass = new SharpCanvas();
    private final List<Overlay> overlays = new ArrayList<>();
    private final ObservableValue<Double> outputScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .map(Number::doubleValue)
            .orElse(1.0);
    private Highlights painted;
    private Box paintedView = new Box(0, 0, 0, 0);
    private Point liftedBy = Point.ORIGIN;
    private long zoomedAt;

    Viewport(CanvasModel model) {
        this.model = model;
        painted = model.highlights();
        ground = new TileCache((area, scale) -> painted.layer(area, scale, true), palette);
        lifted = new TileCache((area, scale) -> painted.layer(area, scale, false), palette);
        getChildren().addAll(palette, ground, lifted, glass);
        getStyleClass().add("graph-viewport");
        setManaged(false);
        setPickOnBounds(true);
        setFocusTraversable(true);
        setAccessibleRoleDescription("graph");
        Rectangle clip = new Rectangle(RIM, RIM, 0, 0);
        clip.widthProperty().bind(widthProperty().subtract(2 * RIM));
        clip.heightProperty().bind(heightProperty().subtract(2 * RIM));
        setClip(clip);
        layoutBoundsProperty().subscribe(bounds -> model.view().resize(bounds.getWidth(), bounds.getHeight()));
        outputScale.subscribe(scale -> repaint());
        model.onLookChange(this::repaint);
        model.onChange(() -> setAccessibleText(Descriptions.ofSelection(model)));
        model.view().cameraProperty().subscribe((old, now) -> {
            zoomedAt = old.scale() == now.scale() ? zoomedAt : System.nanoTime();
            repaint();
        });
    }

    Palette palette() {
        return palette;
    }

    /** The pixels of the screen to one of the scene. */
    ObservableValue<Double> outputScale() {
        return outputScale;
    }

    /** From the back to the front. */
    void addOverlays(Overlay... added) {
        overlays.addAll(List.of(added));
    }

    private void repaint() {
        setNeedsLayout(true);
    }

    /** Forgets all cached tiles. */
    void repaintAll() {
        ground.clear();
        ground.fillGradually();
        lifted.clear();
        repaint();
    }

    @Override
    protected void layoutChildren() {
        double pixels = outputScale.getValue();
        Camera camera = model.view().camera().snapped(pixels);
        // What was dropped stays where it is until its edit is on show, and does not flash back.
        boolean landing = isLifting()
                && model.preview().lifted().isEmpty()
                && (model.isLoading() || model.editing().busy().get());
        liftedBy = landing ? liftedBy : model.liftedBy();
        Box view = camera.visible(getWidth(), getHeight());
        if (isElsewhere(view)) {
            ground.fillGradually();
        }
        paintedView = view;
        if (!landing && !model.highlights().equals(painted)) {
            painted = model.highlights();
            ground.dropStale(camera.scale(), view);
            lifted.clear();
        }
        boolean zooming = System.nanoTime() - zoomedAt < ZOOM_REST_NANOS;

        boolean sharp = ground.show(camera, getWidth(), getHeight(), pixels, zooming);
        lifted.setVisible(isLifting());
        if (isLifting()) {
            Camera moved = camera.panned(liftedBy.x() * camera.scale(), liftedBy.y() * camera.scale());
            sharp &= lifted.show(moved.snapped(pixels), getWidth(), getHeight(), pixels, zooming);
        }
        paintOverlays(camera, pixels);
        if (!sharp) {
            FrameBudget.later(this::repaint);
        }
    }

    /** Whether the view has jumped, or shows another graph, so that little of the last frame stays. */
    private boolean isElsewhere(Box view) {
        return !paintedView.contains(view.centre())
                || painted.geometry().nodes().isEmpty()
                || !painted.geometry().graph().name().equals(model.graph().name());
    }

    private boolean isLifting() {
        return !painted.preview().lifted().isEmpty();
    }

    private void paintOverlays(Camera camera, double pixels) {
        List<Overlay> shown =
                overlays.stream().filter(overlay -> !overlay.isBlank()).toList();
        glass.setVisible(!shown.isEmpty());
        if (!shown.isEmpty()) {
            Pen pen = new Pen(glass.begin(getWidth(), getHeight(), pixels, camera), palette, camera.scale());
            shown.forEach(overlay -> overlay.paint(pen, camera.visible(getWidth(), getHeight())));
        }
    }
}
