package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.debug.Debugger;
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

    private final Region surface;
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final Consumer<MouseEvent> onMenu;
    private @Nullable MouseEvent press;
    private @Nullable Sprite pressed;
    private @Nullable Drag drag;
    private boolean spaceHeld;

    SceneMouse(Region surface, SceneViewModel scene, Debugger debugger, Consumer<MouseEvent> onMenu) {
        this.surface = surface;
        this.scene = scene;
        this.debugger = debugger;
        this.onMenu = onMenu;
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnMouseMoved(event -> scene.pointedAt.set(scene.spriteAt(point(event))));
        surface.setOnMouseExited(event -> scene.pointedAt.set(null));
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

    private void press(MouseEvent event) {
        surface.requestFocus();
        end();
        press = event;
        pressed = scene.spriteAt(point(event));
    }

    private void drag(MouseEvent event) {
        if (drag == null && press != null && point(event).distanceTo(point(press)) >= SLOP) {
            drag = begin(press);
        }
        if (drag != null) {
            drag.moveTo(scene.camera.get().toCanvas(point(event)), event.isShiftDown());
        }
    }

    private Drag begin(MouseEvent from) {
        Point start = scene.camera.get().toCanvas(point(from));
        if (from.getButton() != MouseButton.PRIMARY || spaceHeld) {
            surface.setCursor(Cursor.CLOSED_HAND);
            return (point, straight) -> {
                Camera camera = scene.camera.get();
                scene.camera.set(camera.panned(
                        (point.x() - start.x()) * camera.scale(), (point.y() - start.y()) * camera.scale()));
            };
        }
        scene.pointedAt.set(null);
        Sprite sprite = pressed;
        boolean adding = from.isShiftDown() || from.isShortcutDown();
        if (sprite == null || (adding && !scene.isSelected(sprite))) {
            return new MarqueeDrag(scene, start, adding);
        }
        if (scene.isRunning()) {
            return new CarryDrag(scene, debugger, sprite, start);
        }
        if (!scene.isSelected(sprite)) {
            scene.select(Stream.of(sprite), false);
        }
        return new MoveDrag(scene, start);
    }

    private void release(MouseEvent event) {
        boolean click = press != null && drag == null;
        Sprite sprite = pressed;
        if (drag != null) {
            drag.commit();
        }
        end();
        if (click && event.getButton() == MouseButton.SECONDARY) {
            if (sprite == null || !scene.isSelected(sprite)) {
                scene.select(Stream.ofNullable(sprite), false);
            }
            onMenu.accept(event);
        } else if (click && event.getButton() == MouseButton.PRIMARY) {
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
        press = null;
        drag = null;
        surface.setCursor(null);
    }

    private static Point point(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }
}
