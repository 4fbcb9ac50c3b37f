package dev.tickwire.ui.scene;

import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Arrows;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.debug.Debugger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;

/**
 * Turns the keys that the user holds into steps of the run. A Player with physics walks by the engine's own keys, and in 3D
 * is turned by some of ours. Anything else is carried by the arrows.
 */
final class RunKeys {
    /** In canvas units a second, for an entity with no {@code walkSpeed}: in 3D, the engine's 4 metres. */
    private static final double USUAL_SPEED = 320;

    private static final int DEGREES_PER_TICK = 2;
    private static final int DEGREES_WHILE_PAUSED = 15;
    private static final Set<KeyCode> WALKING = Set.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.SPACE);

    /** Anticlockwise is positive. A letter that the level listens to does not turn. */
    private static final Map<KeyCode, Integer> TURNING =
            Map.of(KeyCode.Q, 1, KeyCode.E, -1, KeyCode.COMMA, 1, KeyCode.PERIOD, -1);

    /** Whether the arrows carry what does not walk. Off at first in a level that listens to an arrow key itself. */
    final BooleanProperty carrying = new SimpleBooleanProperty(true);

    private final Editing editing;
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final Set<KeyCode> held = new LinkedHashSet<>();

    /** The last that was sent, since the moment on show lags behind it. */
    private double heading;

    RunKeys(Editing editing, SceneViewModel scene, Debugger debugger) {
        this.editing = editing;
        this.scene = scene;
        this.debugger = debugger;
        debugger.moment().map(Moment::hasStarted).subscribe(running -> {
            if (!running) {
                held.clear();
            }
            carrying.set(running && Arrows.DIRECTIONS.keySet().stream().noneMatch(this::isHeard));
        });
        debugger.moment().map(moment -> moment.position().tick()).subscribe((last, tick) -> {
            int way = held.stream().filter(this::turnsBy).mapToInt(TURNING::get).sum();
            if (way != 0 && tick > last && debugger.playing().get()) {
                turn(Integer.signum(way) * DEGREES_PER_TICK * (tick - last));
            }
        });
    }

    /** Whether there is a Player that the engine's keys move. */
    boolean walks() {
        return debugger.physics().get() && scene.player().isPresent();
    }

    /** What the arrows would carry: the Player, else the entity that is selected. */
    Optional<Sprite> carried() {
        return walks()
                ? Optional.empty()
                : scene.followed().or(() -> scene.selection().stream().findFirst());
    }

    boolean knows(KeyCode code) {
        return !nameOf(code).isEmpty() || turnsBy(code);
    }

    boolean walksBy(KeyCode code) {
        return (WALKING.contains(code) || Arrows.DIRECTIONS.containsKey(code) || TURNING.containsKey(code)) && walks();
    }

    /** Whether a modifier does something while no other key is down. */
    boolean heedsAlone(KeyCode code) {
        return isHeard(code) || (code == KeyCode.CONTROL && walks());
    }

    boolean turnsBy(KeyCode code) {
        return TURNING.containsKey(code) && scene.world().threeD() && walks() && !isHeard(code);
    }

    void press(KeyCode code) {
        boolean turning = held.stream().anyMatch(this::turnsBy);
        if (!held.add(code)) {
            return;
        }
        takeOver();
        if (turnsBy(code)) {
            heading = turning
                    ? heading
                    : Math.rint(scene.player().orElseThrow().figure().heading());
            turn(TURNING.getOrDefault(code, 0) * (debugger.playing().get() ? DEGREES_PER_TICK : DEGREES_WHILE_PAUSED));
        } else if (carriesBy(code)) {
            carried().ifPresent(sprite -> debugger.perform(carry(sprite)));
        }
    }

    /** Before any input in the past: the keys that the old future would have let go must not stay down in the new one. */
    void takeOver() {
        debugger.hold(
                held.stream().filter(this::isRecorded).map(RunKeys::nameOf).toList());
    }

    void release(KeyCode code) {
        if (!held.remove(code)) {
            return;
        }
        if (isRecorded(code)) {
            debugger.append(new Step.Release(nameOf(code)));
        }
        if (carriesBy(code)) {
            carried().ifPresent(sprite -> debugger.append(carry(sprite)));
        }
    }

    void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    /** Keys with another job, in carrying, in turning or in shortcuts, are recorded only if the level hears them. */
    private boolean isRecorded(KeyCode code) {
        boolean otherJob = carriesBy(code) || turnsBy(code) || (code.isModifierKey() && !walks());
        return !nameOf(code).isEmpty() && (!otherJob || isHeard(code));
    }

    private boolean carriesBy(KeyCode code) {
        return carrying.get() && Arrows.DIRECTIONS.containsKey(code) && !walks();
    }

    private void turn(int degrees) {
        heading = Math.IEEEremainder(heading + degrees, 360) + 0.0;
        scene.player().ifPresent(player -> debugger.perform(new Step.Turn(player.name(), heading)));
    }

    private Step carry(Sprite sprite) {
        Viewpoint view = scene.viewpoint.get();
        Vec way = held.stream()
                .map(Arrows.DIRECTIONS::get)
                .filter(Objects::nonNull)
                .map(view::lift)
                .reduce(Vec.ZERO, Vec::plus);
        double speed = sprite.spec().config().get("walkSpeed").asNumber(USUAL_SPEED / view.scale);
        return new Step.Steer(sprite.name(), view.shown(way.unit().times(speed)));
    }

    private boolean isHeard(KeyCode code) {
        return editing.played().get().usesLater().get().names(Naming.Subject.KEY).stream()
                .map(KeyNames::canonical)
                .anyMatch(nameOf(code)::equals);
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
