package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.SketchPainter;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

/** The whole graph in small, with the view marked on it. A press or a drag moves the view there. */
final class Minimap extends Region {
    private static final double WIDTH = 184;
    private static final double HEIGHT = 112;
    /** In a view lower than this the map is smaller. */
    private static final double ROOMY_VIEW = 5 * HEIGHT;

    private static final double SMALL = 0.625;

    private static final double LARGEST_SCALE = 0.14;
    private static final double NARROWEST_VIEW = 3 * WIDTH;

    private final CanvasModel model;
    private final Viewport viewport;
    private final BooleanProperty wanted = new SimpleBooleanProperty(true);
    private final SharpCanvas picture = new SharpCanvas();
    private final Rectangle view = new Rectangle();

    /** The map is redone a moment later, so that it costs the frame that shows an edit nothing. */
    private final PauseTransition lag = new PauseTransition(Duration.millis(80));

    private Camera camera = Camera.HOME;

    Minimap(CanvasModel model, Viewport viewport) {
        this.model = model;
        this.viewport = viewport;
        viewport.outputScale().subscribe(scale -> lag.play());

        getStyleClass().add("graph-minimap");
        setAccessibleText("Minimap");
        setVisible(false);
        setPrefSize(WIDTH, HEIGHT);
        view.getStyleClass().add("view");
        view.setManaged(false);
        getChildren().addAll(picture, view);
        lag.setOnFinished(event -> FrameBudget.later(this::refresh));
        setOnMousePressed(this::moveView);
        setOnMouseDragged(this::moveView);
        model.onChange(lag::play);
        viewport.palette().onChange(lag::play);
        model.editing().problems().subscribe(lag::play);
        model.shell().actions().handleToggle(Action.MINIMAP, wanted);
        wanted.subscribe(now -> showIfUseful());
        model.view().cameraProperty().subscribe(now -> showIfUseful());
        pressedProperty().subscribe(now -> showIfUseful());

        viewport.layoutBoundsProperty().subscribe(size -> fitView());
    }

    private void fitView() {
        double size = model.view().height() < ROOMY_VIEW ? SMALL : 1;
        if (getPrefWidth() != size * WIDTH) {
            setPrefSize(size * WIDTH, size * HEIGHT);
            lag.play();
        }
        showIfUseful();
    }

    private void refresh() {
        model.geometry().bounds().ifPresent(this::paint);
        showIfUseful();
    }

    /** A map that comes into view waits for its picture. */
    private void showIfUseful() {
        setVisible(isUseful(model.view().camera()) && (isVisible() || lag.getStatus() == Animation.Status.STOPPED));
        markView();
    }

    /** There is no use for a map while the whole graph is in view, unless the map itself brought it there. */
    boolean isUseful(Camera seenBy) {
        CanvasView view = model.view();
        Box seen = seenBy.visible(view.width(), view.height());
        boolean showsAll = model.geometry().bounds().map(seen::contains).orElse(true);
        return wanted.get() && view.width() >= NARROWEST_VIEW && (isPressed() || !showsAll);
    }

    private void moveView(MouseEvent event) {
        model.view().centreOn(camera.toCanvas(inside(new Point(event.getX(), event.getY()))));
    }

    private void paint(Box all) {
        double width = getPrefWidth();
        double height = getPrefHeight();
        double scale = Math.min(LARGEST_SCALE, 0.88 * Math.min(width / all.width(), height / all.height()));
        camera = new Camera(0, 0, scale).centredOn(all.centre(), width, height);
        Pen pen = new Pen(
                picture.begin(width, height, viewport.outputScale().getValue(), camera), viewport.palette(), scale);
        SketchPainter.paintMap(pen, camera.visible(width, height), model.highlights());
    }

    private void markView() {
        Box seen = camera.toScreen(model.view().visible());
        Box shown = Box.between(inside(seen.corner()), inside(new Point(seen.right(), seen.bottom())));
        view.setX(Math.rint(shown.x()));
        view.setY(Math.rint(shown.y()));
        view.setWidth(Math.max(2, Math.rint(shown.width())));
        view.setHeight(Math.max(2, Math.rint(shown.height())));
    }

    private Point inside(Point point) {
        return new Point(
                Math.max(1, Math.min(getPrefWidth() - 2, point.x())),
                Math.max(1, Math.min(getPrefHeight() - 2, point.y())));
    }
}
