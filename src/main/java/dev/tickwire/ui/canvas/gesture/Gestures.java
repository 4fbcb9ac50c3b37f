package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.canvas.gesture.Gesture.Proposal;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import dev.tickwire.ui.canvas.state.NodeChoice;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The one owner of the current gesture. Esc, lost focus, a menu, another button and any edit cancel it. */
public final class Gestures implements Overlay {
    private static final double DRAG_THRESHOLD = 4;

    /** The node that a click adds while a key is held, as in Unreal. */
    private static final Map<KeyCode, String> HELD_FOR =
            Map.of(KeyCode.B, "Branch", KeyCode.S, "Sequence", KeyCode.D, "Delay");

    private final CanvasModel model;
    private final Node surface;
    private final Popups popups;
    private final Hover hover;

    private final EdgeScroll edgeScroll;
    private @Nullable Press press;
    private @Nullable Gesture gesture;
    private @Nullable Proposal proposal;
    private @Nullable Pointer pointer;
    private boolean spaceHeld;
    private @Nullable KeyCode nodeKey;

    public Gestures(CanvasModel model, Node surface, Popups popups, Hover hover) {
        this.model = model;
        this.surface = surface;
        this.popups = popups;
        this.hover = hover;

        edgeScroll = new EdgeScroll(model.view());
        surface.addEventHandler(MouseEvent.MOUSE_PRESSED, this::pressed);
        surface.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
        surface.addEventHandler(MouseEvent.MOUSE_RELEASED, this::released);
        surface.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        surface.addEventFilter(KeyEvent.KEY_RELEASED, this::keyReleased);
        surface.addEventHandler(Actions.ABOUT_TO_RUN, event -> cancel());
        surface.focusedProperty().subscribe(focused -> {
            if (!focused) {
                cancel();
                holdSpace(false);
                nodeKey = null;
            }
        });
        model.onGraphChange(this::cancel);
        model.view().cameraProperty().subscribe((old, camera) -> {
            if (pointer != null && isPreviewing()) {
                moveTo(pointer.seenBy(camera));
            }
        });
    }

    private void pressed(MouseEvent event) {
        if (press != null) {
            cancel();
            return;
        }
        surface.requestFocus();
        hover.hideHint();
        Pointer at = Pointer.of(event, model.view().camera());
        press = new Press(model, popups, event.getButton(), at, model.hitAt(at.at()), spaceHeld);
    }

    private void dragged(MouseEvent event) {
        Pointer at = Pointer.of(event, model.view().camera());
        if (press != null
                && gesture == null
                && at.onScreen().distanceTo(press.pointer().onScreen()) >= DRAG_THRESHOLD) {
            hover.clear();
            gesture = press.drag();
        }
        moveTo(at);
        if (isPreviewing()) {
            edgeScroll.follow(at.onScreen());
        }
    }

    private void moveTo(Pointer at) {
        pointer = at;
        if (gesture != null) {
            Proposal now = gesture.at(at);
            proposal = now;
            surface.setCursor(now.cursor());
            hover.showHint(now.hint(), at.onScreen());
            model.show(now.preview(), now.offset());
        }
    }

    private void released(MouseEvent event) {
        Press ended = press;
        moveTo(Pointer.of(event, model.view().camera()));
        Proposal done = proposal;
        cancel();
        if (done != null) {
            done.commit().run();
        } else if (ended != null && nodeKey != null && ended.isOnFreeCanvas()) {
            NodeType type = model.graph().catalog().nodeType(Objects.requireNonNull(HELD_FOR.get(nodeKey)));
            Landing.under(model, ended.pointer().at()).land(model, NodeChoice.ofType(type), added -> {});
        } else if (ended != null) {
            ended.click(event.getClickCount());
        }
    }

    private void keyPressed(KeyEvent event) {
        if (HELD_FOR.containsKey(event.getCode()) && !event.isShortcutDown() && !event.isAltDown()) {
            nodeKey = event.getCode();
        }
        if (event.getCode() == KeyCode.SPACE) {
            holdSpace(true);
            event.consume();
        } else if (press != null) {
            event.consume();
            if (event.getCode() == KeyCode.ESCAPE) {
                cancel();
            }
        }
    }

    private void keyReleased(KeyEvent event) {
        holdSpace(spaceHeld && event.getCode() != KeyCode.SPACE);
        if (event.getCode() == nodeKey) {
            nodeKey = null;
        }
    }

    private void holdSpace(boolean held) {
        if (held != spaceHeld && gesture == null) {
            surface.setCursor(held ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
        spaceHeld = held;
    }

    /** Drops the gesture under way, if there is one; the rest of its drag does nothing. */
    private void cancel() {
        press = null;
        edgeScroll.stop();
        if (gesture != null) {
            gesture = null;
            proposal = null;
            model.show(Preview.NONE, Point.ORIGIN);
            hover.hideHint();
            surface.setCursor(Cursor.DEFAULT);
        }
    }

    /** A pan has nothing to show, and does not follow the camera that it moves itself. */
    private boolean isPreviewing() {
        return gesture != null && !(gesture instanceof PanGesture);
    }

    @Override
    public boolean isBlank() {
        return !isPreviewing();
    }

    @Override
    public void paint(Pen pen, Box visible) {
        if (proposal != null) {
            proposal.drawing().accept(pen, visible);
        }
    }
}
