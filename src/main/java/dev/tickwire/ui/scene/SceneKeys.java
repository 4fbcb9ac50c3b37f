package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Arrows;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.debug.Debugger;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * While the level runs, keys go to it as steps, and the arrows also steer the player. Otherwise the arrows nudge the
 * selection.
 */
final class SceneKeys {
    /** In canvas units a second, for an entity with no {@code walkSpeed}: in 3D, the engine's 4 metres. */
    private static final double USUAL_SPEED = 320;

    private static final int LONG_NUDGE = 10;

    /** Off at first in a level that listens to an arrow key itself. */
    final BooleanProperty steering = new SimpleBooleanProperty(true);

    private final Editing editing;
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    SceneKeys(Node surface, Editing editing, SceneViewModel scene, Debugger debugger) {
        this.editing = editing;
        this.scene = scene;
        this.debugger = debugger;
        surface.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        surface.addEventHandler(KeyEvent.KEY_RELEASED, event -> release(event.getCode()));
        surface.focusedProperty()
                .addListener((property, was, focused) -> List.copyOf(held).forEach(this::release));
        debugger.moment().map(Moment::hasStarted).subscribe(running -> {
            held.clear();
            steering.set(running
                    && Arrows.DIRECTIONS.keySet().stream()
                            .map(SceneKeys::nameOf)
                            .noneMatch(this::isHeard));
        });
    }

    boolean isSteeringNow() {
        return steering.get() && held.stream().anyMatch(Arrows.DIRECTIONS::containsKey);
    }

    private void press(KeyEvent event) {
        KeyCode code = event.getCode();
        Point arrow = Arrows.DIRECTIONS.get(code);
        if (!code.isModifierKey() && (event.isShortcutDown() || event.isAltDown())) {
            return;
        }
        if (scene.isRunning() && !nameOf(code).isEmpty()) {
            if (held.add(code)) {
                send(code, true);
            }
            event.consume();
        } else if (arrow != null) {
            double step = scene.step() * (event.isShiftDown() ? LONG_NUDGE : 1);
            if (!scene.selection().isEmpty()) {
                scene.moveSelection(new Point(arrow.x() * step, arrow.y() * step));
            }
            event.consume();
        }
    }

    private void release(KeyCode code) {
        if (held.remove(code)) {
            send(code, false);
        }
    }

    /** Keys with another job, in steering or in the shortcuts of the debugger, are recorded only if the level hears them. */
    private void send(KeyCode code, boolean down) {
        String name = nameOf(code);
        boolean steers = steering.get() && Arrows.DIRECTIONS.containsKey(code);
        if (!(steers || code.isModifierKey()) || isHeard(name)) {
            debugger.perform(down ? new Step.Press(name) : new Step.Release(name));
        }
        if (steers) {
            scene.hero().ifPresent(this::steer);
        }
    }

    private void steer(Sprite hero) {
        Viewpoint view = scene.viewpoint.get();
        Vec heading = held.stream()
                .map(Arrows.DIRECTIONS::get)
                .filter(Objects::nonNull)
                .map(view::lift)
                .reduce(Vec.ZERO, Vec::plus);
        double speed = hero.spec().config().get("walkSpeed").asNumber(USUAL_SPEED / view.scale);
        debugger.perform(new Step.Steer(
                hero.name(), view.shown(heading.length() == 0 ? heading : heading.times(speed / heading.length()))));
    }

    private boolean isHeard(String key) {
        return editing.uses().names(Naming.Subject.KEY).stream()
                .map(KeyNames::canonical)
                .anyMatch(key::equals);
    }

    /** Empty for a key that the level does not get. Tab is one, so that the focus can always leave. */
    private static String nameOf(KeyCode code) {
        return switch (code) {
            case LEFT, RIGHT, UP, DOWN -> "Arrow" + code.getName();
            case SPACE, ENTER, BACK_SPACE -> code.getName();
            case ESCAPE -> "Escape";
            case SHIFT -> "ShiftLeft";
            case CONTROL -> "ControlLeft";
            default -> code.isLetterKey() || (code.isDigitKey() && !code.isKeypadKey()) ? code.getName() : "";
        };
    }
}
