package dev.tickwire.ui;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * The parts of a window that its first frame does without: bars, panels and floating controls. JavaFX is slow to build and
 * style controls, so they follow the document one by one, with frames and the user's input in between. Each has its room
 * from the start, so that nothing moves when it comes.
 */
public final class Assembly {
    private final Queue<Runnable> parts = new ArrayDeque<>();
    /** Tells the latest start from earlier ones, which then stop. */
    private int starts;

    Assembly() {}

    /** What stands in for a bar. The stylesheet gives both their height and colour. */
    public static Region roomFor(String styleClass) {
        Region room = new Region();
        room.getStyleClass().add(styleClass);
        return room;
    }

    /** Parts are built in the order in which they are added. */
    public void add(Runnable part) {
        parts.add(part);
    }

    /** A large part, which is made after one frame and put into the window, where it is styled, after the next. */
    public <T> void add(Supplier<T> make, Consumer<T> place) {
        List<T> made = new ArrayList<>();
        add(() -> made.add(make.get()));
        add(() -> made.forEach(place));
    }

    /** Holds the parts back until the scene has been drawn as it is now, and then builds one after each frame. */
    public void start(Scene scene) {
        int start = ++starts;
        afterPulse(scene, () -> {
            // A snapshot waits for the frame to be drawn, which would otherwise be shown only after the first part.
            new Rectangle(1, 1).snapshot(null, null);
            Platform.runLater(() -> buildNext(scene, start));
        });
    }

    private void buildNext(Scene scene, int start) {
        if (start == starts && !parts.isEmpty()) {
            afterPulse(scene, () -> buildNext(scene, start));
            if (!FrameBudget.isBehind()) {
                FrameBudget.begin();
                parts.remove().run();
            }
        }
    }

    private static void afterPulse(Scene scene, Runnable then) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(then);
            }
        });
        Platform.requestNextPulse();
    }

    /** Builds what is left at once, for something that cannot wait for it. */
    public void finish() {
        while (!parts.isEmpty()) {
            parts.remove().run();
        }
    }

    public boolean isDone() {
        return parts.isEmpty();
    }

    void abandon() {
        parts.clear();
    }
}
