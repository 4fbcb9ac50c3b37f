package dev.tickwire.ui.scene;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** The level's scene, with the texts that its run shows. It is painted at most once a frame, and only while in view. */
public final class ScenePanel extends StackPane {
    static final double COMPACT_WIDTH = 460;
    private static final double ZOOM_STEP = 1.25;

    private final Editing editing;
    private final Debugger debugger;
    private final SharpCanvas canvas = new SharpCanvas();
    private final Palette inks = new Palette(this::invalidate);
    private final Pane surface = new Pane(inks, canvas);
    private final FormLayout layout = new FormLayout("scene-panel");
    private final SceneViewModel scene;
    private final Framing framing;
    private final SceneKeys keys;
    private boolean stale = true;

    public ScenePanel(Session session, Debugger debugger) {
        this.editing = session.editing();
        this.debugger = debugger;
        Actions actions = session.shell().actions();
        scene = new SceneViewModel(editing, session.navigation(), debugger, this::invalidate);
        framing = new Framing(scene);
        keys = new SceneKeys(surface, editing, scene, debugger);
        new SceneMouse(surface, scene, debugger, new SceneCommands(surface, session, debugger, scene)::showMenu);
        Scrolling scrolling = new Scrolling(scene.camera, surface);
        scrolling.alwaysPans().bind(actions.toggle(Action.SCROLL_PANS));
        layOut();
        addCameraActions(actions);
        layoutBoundsProperty().subscribe(bounds -> {
            setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
            Views.setState(this, "compact", bounds.getWidth() < COMPACT_WIDTH);
            invalidate();
        });
        sceneProperty().subscribe(window -> {
            if (window != null) {
                window.addPostLayoutPulseListener(this::paintIfStale);
            }
        });
        Stream.of(debugger.playing(), surface.focusedProperty(), keys.steering)
                .forEach(source -> source.subscribe(now -> invalidate()));
        scene.viewpoint.subscribe(viewpoint -> frameAll());
        editing.onLoad(this::frameAll);
        // The large scene stays still, as the user works in it.
        editing.document().subscribe(() -> {
            if (getWidth() < COMPACT_WIDTH) {
                framing.keepAllInView();
            }
        });
        session.navigation().onReveal(place -> {
            if (place instanceof Place.OfEntity) {
                scene.selection().stream().findFirst().ifPresent(framing::include);
            }
        });
    }

    private void layOut() {
        VBox texts = new VBox();
        debugger.moment().map(moment -> moment.state().texts()).subscribe(shown -> {
            texts.getChildren().clear();
            shown.values().forEach(text -> texts.getChildren().add(Views.text(text, "shown-text")));
        });
        ToggleButton steering = new ToggleButton();
        steering.selectedProperty().bindBidirectional(keys.steering);
        Views.tooltip(steering, "Steer the player with the arrow keys");
        Viewpoint.OF_3D.forEach(viewpoint -> layout.put(viewpoint.name(), buttonFor(viewpoint)));
        layout.put("surface", surface)
                .put("texts", texts)
                .put("steering", steering)
                .put("frameAll", Views.iconButton(Feather.MAXIMIZE, Action.FRAME_ALL.hint(), this::frameAll))
                .put("empty", false)
                .put("hint", "")
                .follow("isLevel", editing.document().map(document -> document.content() instanceof Level))
                .follow("running", debugger.moment().map(Moment::hasStarted))
                .follow("threeD", scene.viewpoint.map(Viewpoint::isThreeD))
                .on("focusScene", surface::requestFocus)
                .loadInto(this);
    }

    private ToggleButton buttonFor(Viewpoint viewpoint) {
        ToggleButton button = new ToggleButton();
        button.setOnAction(event -> {
            button.setSelected(true);
            scene.viewpoint.set(viewpoint);
            surface.requestFocus();
        });
        scene.viewpoint.subscribe(shown -> button.setSelected(shown == viewpoint));
        return button;
    }

    private void addCameraActions(Actions actions) {
        ObservableValue<Boolean> atRest = debugger.moment().map(moment -> !moment.hasStarted());
        actions.handleIn(surface, Action.FRAME_ALL, this::frameAll);
        actions.handleIn(surface, Action.FRAME_SELECTION, framing::frameSelection, atRest);
        actions.handleIn(surface, Action.ZOOM_IN, () -> framing.zoom(ZOOM_STEP));
        actions.handleIn(surface, Action.ZOOM_OUT, () -> framing.zoom(1 / ZOOM_STEP));
        actions.handleIn(
                surface,
                Action.ZOOM_RESET,
                () -> framing.zoom(1 / scene.camera.get().scale()));
    }

    @Override
    public void requestFocus() {
        surface.requestFocus();
    }

    private void frameAll() {
        framing.frameAll();
        invalidate();
    }

    private void invalidate() {
        stale = true;
        Platform.requestNextPulse();
    }

    private void paintIfStale() {
        double width = getWidth();
        double height = getHeight();
        if (!stale
                || getScene() == null
                || width * height == 0
                || !Views.ancestry(this).allMatch(Node::isVisible)) {
            return;
        }
        framing.resize(width, height);
        if (keys.isSteeringNow()) {
            scene.hero().ifPresent(framing::include);
        }
        double outputScale = getScene().getWindow().getOutputScaleX();
        new ScenePainter(canvas.begin(width, height, outputScale, Camera.HOME), scene, inks, width, height).paint();
        canvas.place(0, 0, 1);
        stale = false;
        layout.put("empty", scene.sprites().isEmpty() && !scene.isRunning());
        layout.put("hint", scene.viewpoint.get().legend() + "   " + advice());
    }

    private String advice() {
        if (!scene.isRunning()) {
            return "Drag to move or select. Right-drag to pan.";
        }
        if (!surface.isFocused()) {
            return "Click here to give the level your keys.";
        }
        String steered = scene.hero()
                .filter(hero -> keys.steering.get())
                .map(hero -> "Arrows steer " + hero.label() + ". ")
                .orElse("");
        return debugger.playing().get()
                ? steered + "Drag an entity to carry it."
                : "Paused: keys and drags count from the next tick.";
    }
}
