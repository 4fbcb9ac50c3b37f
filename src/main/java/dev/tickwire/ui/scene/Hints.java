package dev.tickwire.ui.scene;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.Pace;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.debug.Debugger;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;

/** The words at the foot of the scene. */
record Hints(Editing editing, SceneViewModel scene, Debugger debugger, RunKeys keys) {
    private static final int MOST_SOUNDS = 3;

    /** What the user can do next, or what a drag or the pointer has to tell. */
    String advice(boolean focused) {
        SceneViewModel.Draft draft = scene.draft.get();
        Sprite pointedAt = scene.pointedAt.get();
        if (draft != null) {
            return draft.words();
        }
        Waypoints.Handle waypoint = scene.pointedWaypoint.get();
        if (waypoint != null) {
            return waypoint.describe();
        }
        if (pointedAt != null
                && !scene.isSelected(pointedAt)
                && !debugger.playing().get()) {
            return pointedAt.label();
        }
        if (scene.isRunning() && debugger.hasGame()) {
            return "Things are where the game has them. "
                    + (scene.isInPerspective() ? "Move them in a flat view." : "Drag to edit the level.");
        }
        if (debugger.footage().get() != null) {
            return scene.isRunning()
                    ? "Things are where the game had them."
                    : !debugger.moment().get().hasStarted()
                            ? "Catching up with the game…"
                            : "The game is in "
                                    + debugger.moment().get().state().level() + " at this tick.";
        }
        if (!scene.isRunning() && debugger.moment().get().hasStarted()) {
            return "The run is in " + debugger.moment().get().state().level() + ". Reset to play from here.";
        }
        if (!scene.isRunning()) {
            return JumpArcs.of(scene).map(JumpArcs::describe).orElseGet(this::editingAdvice);
        }
        if (!focused) {
            return "Click here to give the level your keys.";
        }
        return debugger.playing().get() ? playingAdvice() : "Paused: keys and drags count from the next tick.";
    }

    private String editingAdvice() {
        if (scene.isInPerspective()) {
            return "Drag to orbit. Right-drag to pan. Move things in a flat view.";
        }
        return "Drag to move or select. Right-drag to pan.";
    }

    private String playingAdvice() {
        if (keys.walks()) {
            String turning = keys.turnsBy(KeyCode.Q) && keys.turnsBy(KeyCode.E) ? "Q E turn" : ", . turn";
            return (scene.world().threeD() ? "W A S D walk · " + turning : "A D walk")
                    + " · Space jumps · Shift runs · Ctrl crouches";
        }
        String steered = keys.carried()
                .filter(sprite -> keys.carrying.get())
                .map(sprite -> "Arrows steer " + sprite.label() + ". ")
                .orElse("");
        return steered + (scene.isInPerspective() ? "Drag to orbit." : "Drag an entity to carry it.");
    }

    /** The axes, a 2D level's unit, and while it snaps the grid. In play they leave their room to the keys. */
    String measures() {
        if (debugger.playing().get()) {
            return "";
        }
        String grid = scene.grid.snaps.get() ? " · grid " + Words.of(Value.of(scene.grid.cell())) : "";
        return scene.viewpoint.get().legend() + unit() + grid;
    }

    /** What the run does that a still picture cannot show: its time scale, its camera and its sounds. */
    String effects() {
        RunState state = debugger.moment().get().state();
        List<String> effects = new ArrayList<>();
        if (state.timeScale() != 1) {
            effects.add(state.timeScale() == Pace.SLOWEST ? "time stopped" : "time ×" + rounded(state.timeScale()));
        }
        if (state.shot().follows()) {
            effects.add("camera on " + debugger.labelled(state.shot().followed()));
        }
        if (state.shot().zoom() != 1) {
            effects.add("zoom ×" + rounded(state.shot().zoom()));
        }
        if (state.shot().shake().length() > 0) {
            effects.add("shaking");
        }
        scene.sprites().stream()
                .filter(sprite -> sprite.look().playing())
                .limit(MOST_SOUNDS)
                .forEach(sprite -> effects.add("♪ " + sprite.label() + " "
                        + Math.round(100 * sprite.look().volume()) + "%"));
        return String.join(" · ", effects);
    }

    private static String rounded(double number) {
        return Words.of(Value.of(Math.rint(100 * number) / 100));
    }

    private String unit() {
        double perMetre = scene.world().unitsPerMetre();
        if (scene.world().threeD()) {
            return "";
        }
        String name = perMetre == 1
                ? "metres"
                : perMetre == WorldSetup.PIXELS_PER_METRE ? "pixels" : Words.of(Value.of(perMetre)) + " to a metre";
        boolean declared = scene.level().catalog().game().physics().unitsPerMetre() != null;
        return " · " + name + (declared ? "" : " (told from sizes)");
    }
}
