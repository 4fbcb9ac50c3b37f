package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Arrows;
import dev.tickwire.ui.debug.Debugger;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Tells the keys that are meant for a running level from shortcuts, and hands them to {@link RunKeys} once for each press.
 * Without a run, the arrows nudge the selection.
 */
final class SceneKeys {
    private static final int LONG_NUDGE = 10;

    private final Actions actions;
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final RunKeys run;

    /** Those that were taken for the run and are still down, without the modifiers. */
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    SceneKeys(Node surface, Actions actions, SceneViewModel scene, Debugger debugger, RunKeys run) {
        this.actions = actions;
        this.scene = scene;
        this.debugger = debugger;
        this.run = run;
        // The window sees a key before the shortcuts do, to which crouching forwards would be Close tab.
        surface.sceneProperty().flatMap(Scene::windowProperty).subscribe(window -> {
            if (window != null) {
                window.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                    if (surface.isFocused() && takes(event)) {
                        event.consume();
                    }
                });
            }
        });
        surface.addEventHandler(KeyEvent.KEY_PRESSED, this::nudge);
        surface.addEventHandler(KeyEvent.KEY_RELEASED, this::release);
        surface.focusedProperty().subscribe(focused -> {
            down.clear();
            run.releaseAll();
        });
        debugger.playing().subscribe((was, playing) -> {
            if (playing) {
                down.forEach(run::press);
            } else {
                run.releaseAll();
            }
        });
    }

    private boolean takes(KeyEvent event) {
        KeyCode code = event.getCode();
        boolean playing = debugger.playing().get();
        if (down.contains(code)) {
            return true;
        }
        if (!down.isEmpty() && (code == KeyCode.F5 || (code == KeyCode.F8 && !playing))) {
            // Shift is down for running, and not for Reset or for stepping back.
            pressModifiers(event);
            actions.run(code == KeyCode.F5 ? Action.PLAY_PAUSE : Action.STEP_TICK);
            return true;
        }
        if (debugger.hasGame()
                || !(playing || scene.isRunning())
                || event.isAltDown()
                || event.isMetaDown()
                || !run.knows(code)) {
            return false;
        }
        if (code.isModifierKey()) {
            // By itself it may be the start of a shortcut, such as that for stepping back, and must not start a new
            // future.
            if (!down.isEmpty() || (playing && run.heedsAlone(code))) {
                run.press(code);
            }
            return false;
        }
        if ((event.isControlDown() && !(playing && run.walksBy(code)))
                || (code == KeyCode.ESCAPE && scene.gripped.get())) {
            return false;
        }
        down.add(code);
        pressModifiers(event);
        run.press(code);
        return true;
    }

    private void pressModifiers(KeyEvent event) {
        if (event.isShiftDown()) {
            run.press(KeyCode.SHIFT);
        }
        if (event.isControlDown()) {
            run.press(KeyCode.CONTROL);
        }
    }

    private void release(KeyEvent event) {
        down.remove(event.getCode());
        run.release(event.getCode());
    }

    private void nudge(KeyEvent event) {
        Point arrow = Arrows.DIRECTIONS.get(event.getCode());
        if (arrow != null && !event.isShortcutDown() && !event.isAltDown()) {
            double step = scene.grid.snaps.get() ? scene.grid.cell() : scene.grid.step();
            step *= scene.viewpoint.get().scale * (event.isShiftDown() ? LONG_NUDGE : 1);
            if (!scene.selection().isEmpty()) {
                scene.moveSelection(new Point(arrow.x() * step, arrow.y() * step));
            }
            event.consume();
        }
    }
}
