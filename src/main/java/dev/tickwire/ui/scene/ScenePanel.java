package dev.tickwire.ui.scene;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.canvas.gesture.Scrolling;
import dev.tickwire.ui.canvas.tiles.SharpCanvas;
import dev.tickwire.ui.debug.Debugger;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** The level's scene, with the texts that its run shows. It is painted at most once a frame, and only while in view. */
public final class ScenePanel extends StackPane {
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    static final double COMPACT_WIDTH = 460;
    private static final double ZOOM_STEP = 1.25;

    private final Session session;
    private final Debugger debugger;
    private final SharpCanvas canvas = new SharpCanvas();
    private final Inks inks = new Inks(this::invalidate);
    private final SceneViewModel scene;
    private final Framing framing;
    private final SceneKeys keys;
    private boolean stale = true;

    @FXML
    private Pane surface;

    @FXML
    private VBox texts;

    @FXML
    private HBox tools;

    @FXML
    private HBox viewpoints;

    @FXML
    private ToggleButton steering;

    @FXML
    private Label hint;

    @FXML
    private Label empty;

    public ScenePanel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        Views.load(this, "scene-panel");
        surface.getChildren().addAll(inks, canvas);
        scene = new SceneViewModel(session.editing(), session.navigation(), debugger, this::invalidate);
        framing = new Framing(scene);
        keys = new SceneKeys(surface, session.editing(), scene, debugger);
        new SceneMouse(surface, scene, debugger, new SceneCommands(surface, session, debugger, scene)::showMenu);
        Scrolling scrolling = new Scrolling(scene.camera(), surface);
        Optional.ofNullable(session.shell().actions().toggle(Action.SCROLL_PANS))
                .ifPresent(scrolling.alwaysPans()::bind);
        addTools();
        addCameraActions();
        Rectangle clip = new Rectangle();
        setClip(clip);
        layoutBoundsProperty().subscribe(bounds -> {
            clip.setWidth(bounds.getWidth());
            clip.setHeight(bounds.getHeight());
            pseudoClassStateChanged(COMPACT, bounds.getWidth() < COMPACT_WIDTH);
            invalidate();
        });
        sceneProperty().subscribe(window -> {
            if (window != null) {
                window.addPostLayoutPulseListener(this::paintIfStale);
            }
        });
        debugger.moment()
                .map(moment -> moment.state().texts())
                .subscribe(shown -> texts.getChildren()
                        .setAll(shown.values().stream()
                                .map(text -> Views.text(text, "shown-text"))
                                .toList()));
        Stream.of(debugger.playing(), surface.focusedProperty(), keys.steering())
                .forEach(source -> source.addListener((property, old, now) -> invalidate()));
        session.editing().onLoad(this::frameAll);
        // The large scene stays still, as the user works in it.
        session.editing().document().subscribe(() -> {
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

    private void addTools() {
        ToggleGroup group = new ToggleGroup();
        for (Viewpoint viewpoint : Viewpoint.OF_3D) {
            ToggleButton button = new ToggleButton(viewpoint.label());
            button.getStyleClass().addAll("flat", "small");
            button.setToggleGroup(group);
            button.setOnAction(event -> {
                button.setSelected(true);
                scene.viewpoint().set(viewpoint);
                surface.requestFocus();
            });
            scene.viewpoint().subscribe(shown -> button.setSelected(shown == viewpoint));
            viewpoints.getChildren().add(button);
        }
        scene.viewpoint().subscribe(viewpoint -> {
            Views.showIf(viewpoints, viewpoint.isThreeD());
            frameAll();
        });
        steering.selectedProperty().bindBidirectional(keys.steering());
        Views.tooltip(steering, "Steer the player with the arrow keys");
        steering.setOnAction(event -> surface.requestFocus());
        debugger.moment().map(Moment::hasStarted).subscribe(running -> Views.showIf(steering, running));
        tools.getChildren().add(Views.iconButton(Feather.MAXIMIZE, Action.FRAME_ALL.hint(), this::frameAll));
    }

    private void addCameraActions() {
        session.shell().actions().handleIn(surface, Action.FRAME_ALL, this::frameAll);
        session.shell()
                .actions()
                .handleIn(
                        surface,
                        Action.FRAME_SELECTION,
                        framing::frameSelection,
                        debugger.moment().map(moment -> !moment.hasStarted()));
        session.shell().actions().handleIn(surface, Action.ZOOM_IN, () -> framing.zoom(ZOOM_STEP));
        session.shell().actions().handleIn(surface, Action.ZOOM_OUT, () -> framing.zoom(1 / ZOOM_STEP));
        session.shell()
                .actions()
                .handleIn(
                        surface,
                        Action.ZOOM_RESET,
                        () -> framing.zoom(1 / scene.camera().get().scale()));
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
        if (!stale
                || getScene() == null
                || getWidth() * getHeight() == 0
                || !Views.ancestry(this).allMatch(Node::isVisible)) {
            return;
        }
        framing.resize(getWidth(), getHeight());
        if (keys.isSteeringNow()) {
            scene.hero().ifPresent(framing::include);
        }
        new ScenePainter(
                        canvas.begin(
                                getWidth(), getHeight(), getScene().getWindow().getOutputScaleX(), Camera.HOME),
                        scene,
                        inks,
                        getWidth(),
                        getHeight())
                .paint();
        canvas.place(0, 0, 1);
        stale = false;
        empty.setVisible(scene.sprites().isEmpty() && !scene.isRunning());
        empty.setText(
                session.editing().content() instanceof Level
                        ? "No entities yet. Right-click to add one."
                        : "A blueprint file has no scene. Texts that it shows appear here while it runs.");
        hint.setText(scene.viewpoint().get().legend() + "   " + advice());
    }

    private String advice() {
        if (!scene.isRunning()) {
            return "Drag to move or select. Right-drag to pan.";
        }
        if (!surface.isFocused()) {
            return "Click here to give the level your keys.";
        }
        String steered = keys.steering().get()
                ? scene.hero()
                        .map(hero -> "Arrows steer " + hero.label() + ". ")
                        .orElse("")
                : "";
        return debugger.playing().get()
                ? steered + "Drag an entity to carry it."
                : "Paused: keys and drags count from the next tick.";
    }
}
