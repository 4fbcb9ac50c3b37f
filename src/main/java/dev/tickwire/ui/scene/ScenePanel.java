package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import dev.tickwire.ui.canvas.paint.Palette;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.scene.perspective.Orbit;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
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
    private final Cameras cameras;
    private final RunKeys keys;
    private final Hints hints;
    private final FrameBudget.Deferral aiming = new FrameBudget.Deferral();
    private final FrameBudget.Deferral painting = new FrameBudget.Deferral();
    private @Nullable PerspectivePainter perspective;
    private boolean stale = true;

    public ScenePanel(Session session, Debugger debugger) {
        this.editing = session.editing();
        this.debugger = debugger;
        Actions actions = session.shell().actions();
        scene = new SceneViewModel(editing, session.navigation(), debugger, this::invalidate);
        cameras = new Cameras(scene);
        keys = new RunKeys(editing, scene, debugger);
        hints = new Hints(editing, scene, debugger, keys);
        new SceneKeys(surface, actions, scene, debugger, keys);
        new SceneMouse(
                surface,
                scene,
                debugger,
                cameras,
                keys,
                new SceneCommands(surface, session, debugger, scene)::showMenu);
        Scrolling scrolling = new Scrolling(cameras, surface);
        scrolling.alwaysPans().bind(actions.toggle(Action.SCROLL_PANS));
        scene.grid.snaps.bindBidirectional(actions.toggle(Action.SCENE_SNAPS));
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
        Stream.of(
                        debugger.playing(),
                        debugger.moment().map(moment -> moment.state().level()),
                        debugger.physics(),
                        surface.focusedProperty(),
                        keys.carrying)
                .forEach(source -> source.subscribe(now -> invalidate()));
        editing.played().subscribe((old, now) -> {
            scene.orbit.set(Orbit.HOME);
            cameras.current().startAnew();
            invalidate();
        });
        // The large scene stays still, as the user works in it.
        editing.document().subscribe(() -> {
            if (getWidth() < COMPACT_WIDTH) {
                cameras.current().keepAllInView();
            }
        });
        session.navigation().onReveal(place -> {
            if (place instanceof Place.OfEntity && cameras.current().width > 0) {
                scene.selection().stream().findFirst().ifPresent(cameras.current()::include);
            }
        });
    }

    private void layOut() {
        ScreenView texts = new ScreenView(
                debugger,
                () -> {
                    surface.requestFocus();
                    keys.takeOver();
                },
                this::invalidate);
        ToggleButton steering = new ToggleButton();
        steering.selectedProperty().bindBidirectional(keys.carrying);
        Views.tooltip(steering, "Steer the player with the arrow keys");
        ToggleButton snapping = new ToggleButton();
        snapping.selectedProperty().bindBidirectional(scene.grid.snaps);
        Views.tooltip(snapping, "Snap to the grid and to 15°. Holding Ctrl or ⌘ while you drag does the opposite");
        Viewpoint.OF_3D.forEach(viewpoint -> layout.put(viewpoint.name(), buttonFor(viewpoint)));
        layout.put("surface", surface)
                .put("texts", texts)
                .put("steering", steering)
                .put("frameAll", Views.iconButton(Feather.MAXIMIZE, Action.FRAME_ALL.hint(), this::frameAll))
                .put("empty", false)
                .put("snapping", snapping)
                .put("hint", "")
                .put("effects", "")
                .put("measures", "")
                .put("carries", false)
                .put("snaps", false)
                .follow("isLone", editing.played().map(file -> file.content() instanceof Blueprint))
                .follow("isLevel", editing.played().map(file -> file.content() instanceof Level))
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
        ObservableValue<Boolean> atRest = debugger.momentInView().map(moment -> !moment.hasStarted());
        actions.handleIn(surface, Action.FRAME_ALL, this::frameAll);
        actions.handleIn(
                surface, Action.FRAME_SELECTION, () -> cameras.current().frameSelection(), atRest);
        actions.handleIn(surface, Action.ZOOM_IN, () -> cameras.zoom(ZOOM_STEP));
        actions.handleIn(surface, Action.ZOOM_OUT, () -> cameras.zoom(1 / ZOOM_STEP));
        actions.handleIn(
                surface,
                Action.ZOOM_RESET,
                () -> cameras.zoom(1 / scene.camera.get().scale()),
                scene.viewpoint.map(view -> view != Viewpoint.PERSPECTIVE));
    }

    /** Whether the level has a Player, listens to a key, or asks a question. */
    public static boolean isPlayedByKeys(Editing editing) {
        OpenFile level = editing.played().get();
        return !level.usesLater().get().names(Naming.Subject.KEY).isEmpty()
                || level.content().blueprintNames().stream()
                        .flatMap(name -> level.content().blueprintOrEmpty(name).nodes().stream())
                        .anyMatch(node ->
                                editing.catalog().get().nodeType(node.type()).does(Trait.ASKS))
                || level.content().asLevel().entitiesAndTemplates().stream()
                        .anyMatch(entity -> EngineClasses.of(entity).has(ClassTrait.STEERED)
                                || EngineClasses.PLAYER.equals(entity.name()));
    }

    @Override
    public void requestFocus() {
        surface.requestFocus();
    }

    private void frameAll() {
        cameras.current().frameAll();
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
                || !Views.ancestry(this).allMatch(Node::isVisible)
                || waits(aiming)) {
            return;
        }
        cameras.aim(
                width,
                height,
                debugger.playing().get() && keys.walks(),
                debugger.momentInView().get().state().shot());
        if (waits(painting)) {
            return;
        }
        paint(new Box(0, 0, width, height), getScene().getWindow().getOutputScaleX());
        stale = false;
        layout.put("empty", scene.sprites().isEmpty() && !scene.isRunning())
                .put("carries", !scene.isEditable() && !keys.walks())
                .put("snaps", scene.isEditable() && !scene.isInPerspective())
                .put("hint", hints.advice(surface.isFocused()))
                .put("effects", hints.effects())
                .put("measures", hints.measures());
    }

    /** A picture at rest may come a frame later. A run and a drag must keep their pace. */
    private boolean waits(FrameBudget.Deferral step) {
        boolean waits = !debugger.playing().get() && !scene.gripped.get() && step.sitsOut();
        if (waits) {
            FrameBudget.later(Platform::requestNextPulse);
        }
        return waits;
    }

    private void paint(Box screen, double outputScale) {
        GraphicsContext graphics = canvas.begin(screen.width(), screen.height(), outputScale, Camera.HOME);
        List<Box> overlays = Stream.of(
                        ".scene-tools", ".scene-effects", ".scene-foot", ".shown-text", ".shown-question")
                .flatMap(kind -> lookupAll(kind).stream())
                .filter(Node::isVisible)
                .map(node -> sceneToLocal(node.localToScene(node.getLayoutBounds())))
                .map(bounds -> new Box(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight()))
                .toList();
        if (scene.isInPerspective()) {
            if (perspective == null || !perspective.fits(screen, outputScale)) {
                perspective = new PerspectivePainter(scene, inks, screen, outputScale);
            }
            perspective.paint(graphics, overlays);
        } else {
            perspective = null;
            new FlatPainter(graphics, scene, inks, screen).paint(overlays);
        }
        canvas.place(0, 0, 1);
    }
}
