package dev.tickwire.bench;

import static dev.tickwire.bench.Ui.onUi;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.TimeUnit;

/**
 * Plays in the real window with the whole scene in view: 5,000 entities of which 500 move, without physics; then heaps of
 * 1,000 bodies in 2D and 200 in 3D, which never sleep.
 */
public final class SceneBench {
    private static final int ENTITIES = 5_000;
    private static final int WARM_UP_SECONDS = 8;
    private static final int MEASURED_SECONDS = 4;

    private SceneBench() {}

    public static void main(String[] arguments) {
        Ui.measureAtUsualPace(() -> {
            MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
            play(window, "scene-play", Loads.crowd(ENTITIES).content(), false);
            play(window, "scene-bodies-2d", heap(1_000, false), true);
            play(window, "scene-bodies-3d", heap(200, true), true);
        });
    }

    private static void play(MainWindow window, String name, Content level, boolean physics) {
        Ui.run(() -> {
            window.session().editing().load(Document.of(level), null, Catalog.standard());
            window.session().navigation().show(Panel.SCENE);
            window.debugger().setPhysics(physics);
            window.debugger().play();
        });
        sleep(WARM_UP_SECONDS);
        NavigableSet<Integer> shown = new ConcurrentSkipListSet<>();
        // A moment that another replaces before the next frame is never painted.
        Runnable watch =
                () -> shown.add(window.debugger().moment().get().position().tick());
        Ui.run(() -> window.stage().getScene().addPostLayoutPulseListener(watch));
        sleep(MEASURED_SECONDS);
        Ui.run(() -> window.stage().getScene().removePostLayoutPulseListener(watch));
        Figures.print(Figures.line(name)
                .with("entities", level.asLevel().entities().size())
                .with("ticksPerSecond", (shown.last() - shown.first()) / (double) MEASURED_SECONDS)
                .with("shownPerSecond", (shown.size() - 1) / (double) MEASURED_SECONDS));
    }

    /** Boxes and balls in turn that fall into a pen, in metres. They are 10 deep in 2D, and 2 in 3D. */
    private static Level heap(int count, boolean threeD) {
        List<Value> entities = new ArrayList<>();
        int columns = threeD ? 10 : 100;
        double half = columns * 0.65;
        entities.add(wall(new Vec(0, threeD ? 0 : 0.5, -0.5), new Vec(2 * half, threeD ? 2 * half : 1, 1), threeD));
        for (int side : List.of(-1, 1)) {
            entities.add(
                    wall(new Vec(side * half, threeD ? 0 : -8, 0.5), new Vec(0.5, threeD ? 2 * half : 16, 1), threeD));
            if (threeD) {
                entities.add(wall(new Vec(0, side * half, 0.5), new Vec(2 * half, 0.5, 1), true));
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            double x = (i % columns - (columns - 1) / 2.0) * 1.2 + random.nextDouble(0.1);
            int row = i / columns;
            Vec place = threeD
                    ? new Vec(
                            x,
                            (row % columns - 4.5) * 1.2 + random.nextDouble(0.1),
                            1 + 1.5 * Math.floorDiv(row, columns))
                    : new Vec(x, -1 - 1.2 * row, 0);
            Obj size = (i + row) % 2 == 0
                    ? Obj.of("dimensions", new Vec(0.8, 0.8, 0.8).toJson(threeD))
                    : Obj.EMPTY.with("radius", 0.4);
            String shape = size.has("dimensions") ? "BOX" : threeD ? "SPHERE" : "CIRCLE";
            entities.add(primitive(shape, place.toJson(threeD), size.with("body", Graphs.json("{'canSleep': false}"))));
        }
        return new Level(Obj.of("entities", new Arr(entities)));
    }

    private static Obj wall(Vec place, Vec size, boolean threeD) {
        Obj config = Obj.of("dimensions", size.toJson(threeD)).with("body", Graphs.json("{'bodyType': 'static'}"));
        return primitive("BOX", place.toJson(threeD), config);
    }

    private static Obj primitive(String shape, Obj position, Obj config) {
        return Obj.EMPTY
                .with("class", "Primitive")
                .with("shape", shape)
                .with("position", position)
                .with("config", config);
    }

    private static void sleep(int seconds) {
        new CompletableFuture<>()
                .completeOnTimeout(null, seconds, TimeUnit.SECONDS)
                .join();
    }
}
