package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.debug.Debugger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The one owner of the scene's current gesture: a click or a {@link Drag}, which pans with another button or with Space held. */
final class SceneMouse {
    /** How far the mouse must go, in pixels, for a press to become a drag. */
    private static final double SLOP = 4;

    private static final double RADIANS_PER_PIXEL = 0.007;

    private final Region surface;
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final Cameras cameras;
    private final RunKeys keys;
    private final Picking picking;
    private final Consumer<MouseEvent> onMenu;
    private @Nullable MouseEvent press;
    private @Nullable Sprite pressed;
    private @Nullable Drag drag;
    private boolean spaceHeld;

    SceneMouse(
            Region surface,
            SceneViewModel scene,
            Debugger debugger,
            Cameras cameras,
            RunKeys keys,
            Consumer<MouseEvent> onMenu) {
        this.surface = surface;
        this.scene = scene;
        this.debugger = debugger;
        this.cameras = cameras;
        this.keys = keys;
        this.onMenu = onMenu;
        picking = new Picking(scene, surface);
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnMouseMoved(this::hover);
        surface.setOnMouseExited(event -> {
            scene.pointedAt.set(null);
            scene.pointedWaypoint.set(null);
        });
        surface.addEventFilter(KeyEvent.ANY, this::key);
        surface.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                spaceHeld = false;
                end();
            }
        });
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE) {
            spaceHeld = event.getEventType() == KeyEvent.KEY_PRESSED && !scene.isRunning();
        } else if (event.getCode() == KeyCode.ESCAPE && press != null) {
            end();
            event.consume();
        }
    }

    private void hover(MouseEvent event) {
        boolean onHandle = handleDrag(point(event)).isPresent();
        scene.pointedWaypoint.set(waypointAt(point(event)).orElse(null));
        surface.setCursor(onHandle ? Cursor.CROSSHAIR : null);
        scene.pointedAt.set(onHandle ? null : picking.spriteAt(point(event)));
    }

    /** What a drag from a point of the screen would be, if a handle is there. */
    private Optional<Drag> handleDrag(Point onScreen) {
        Point start = scene.camera.get().toCanvas(onScreen);
        return waypointAt(onScreen)
                .<Drag>map(handle -> new WaypointDrag(scene, handle, start))
                .or(() -> Handles.of(scene)
                        .filter(handles -> surface.getWidth() >= ScenePanel.COMPACT_WIDTH)
                        .flatMap(handles -> handles.isKnobAt(onScreen)
                                ? Optional.of(new RotateDrag(scene, handles.sprite(), start))
                                : handles.gripAt(onScreen)
                                        .map(grip -> new ResizeDrag(scene, handles.sprite(), grip.side(), start))));
    }

    private Optional<Waypoints.Handle> waypointAt(Point onScreen) {
        return scene.routes().isEmpty() || surface.getWidth() < ScenePanel.COMPACT_WIDTH
                ? Optional.empty()
                : new Waypoints(scene).at(onScreen, picking.spriteAt(onScreen));
    }

    private void press(MouseEvent event) {
        surface.requestFocus();
        end();
        press = event;
        pressed = picking.spriteAt(point(event));
    }

    private void drag(MouseEvent event) {
        if (drag == null && press != null && point(event).distanceTo(point(press)) >= SLOP) {
            drag = begin(press);
            scene.gripped.set(true);
        }
        if (drag != null) {
            drag.moveTo(scene.camera.get().toCanvas(point(event)), event);
        }
    }

    private Drag begin(MouseEvent from) {
        Point start = scene.camera.get().toCanvas(point(from));
        if (from.getButton() != MouseButton.PRIMARY || spaceHeld) {
            surface.setCursor(Cursor.CLOSED_HAND);
            return new CameraDrag(from, by -> cameras.pan(by.x(), by.y()));
        }
        scene.pointedAt.set(null);
        if (scene.isInPerspective()) {
            return new CameraDrag(
                    from,
                    by -> scene.orbit.set(
                            scene.orbit.get().turned(-by.x() * RADIANS_PER_PIXEL, by.y() * RADIANS_PER_PIXEL)));
        }
        return handleDrag(point(from)).orElseGet(() -> beginOnEntities(from, start));
    }

    private Drag beginOnEntities(MouseEvent from, Point start) {
        Sprite sprite = pressed;
        boolean adding = from.isShiftDown() || from.isShortcutDown();
        if (sprite == null || (adding && !scene.isSelected(sprite))) {
            return new MarqueeDrag(scene, start, adding);
        }
        if (scene.isRunning()) {
            return new CarryDrag(scene, debugger, keys, sprite, start);
        }
        if (!scene.isSelected(sprite)) {
            scene.select(Stream.of(sprite), false);
        }
        return new MoveDrag(scene, sprite, start);
    }

    private void release(MouseEvent event) {
        boolean click = press != null && drag == null;
        Sprite sprite = pressed;
        Waypoints.Handle waypoint = click ? waypointAt(point(event)).orElse(null) : null;
        if (waypoint != null && waypoint.adds() && event.getButton() == MouseButton.PRIMARY) {
            drag = new WaypointDrag(scene, waypoint, Point.ORIGIN);
            drag.moveTo(Point.ORIGIN, event);
        }
        if (drag != null) {
            drag.commit();
        }
        end();
        scene.pointedWaypoint.set(waypoint == null || waypoint.adds() ? null : waypoint);
        if (waypoint != null) {
            if (waypoint.route().traveller() >= 0
                    && !scene.isSelected(waypoint.route().traveller())) {
                scene.select(
                        scene.sprites().stream()
                                .filter(each -> each.index() == waypoint.route().traveller()),
                        false);
            }
            if (event.getButton() == MouseButton.SECONDARY) {
                onMenu.accept(event);
            }
        } else if (click && event.getButton() == MouseButton.SECONDARY) {
            if (sprite == null || !scene.isSelected(sprite)) {
                scene.select(Stream.ofNullable(sprite), false);
            }
            onMenu.accept(event);
        } else if (click
                && event.getButton() == MouseButton.PRIMARY
                && handleDrag(point(event)).isEmpty()) {
            boolean adding = event.isShiftDown() || event.isShortcutDown();
            if (sprite != null && adding) {
                scene.toggle(sprite);
            } else {
                scene.select(Stream.ofNullable(sprite), adding);
            }
        }
    }

    private void end() {
        scene.dragged.set(SceneViewModel.Offset.NONE);
        scene.marquee.set(null);
        scene.draft.set(null);
        scene.gripped.set(false);
        press = null;
        drag = null;
        surface.setCursor(null);
    }

    private static Point point(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }
}
