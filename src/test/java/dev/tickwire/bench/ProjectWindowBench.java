package dev.tickwire.bench;

import static dev.tickwire.bench.Ui.onUi;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.primitives.Doubles;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Place;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Times the window on the project of {@link ProjectBench}, beside its first level opened alone. */
public final class ProjectWindowBench {
    private static final int REPEATS = 3;
    private static final long LOOK_NANOS = 5_000_000;

    private final MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
    private final Editing editing = window.session().editing();
    private final Multimap<String, Double> figures;
    private double stall;

    private ProjectWindowBench(Multimap<String, Double> figures) {
        this.figures = figures;
    }

    public static void main(String[] unused) {
        Path project = ProjectBench.write(LevelShape.MANY_BLUEPRINTS);
        Path alone = Commands.newFolder().resolve("alone.json");
        DocumentFile.at(alone).save(LevelShape.MANY_BLUEPRINTS.document(1000));
        Ui.measureAtUsualPace(() -> {
            Platform.setImplicitExit(false);
            Multimap<String, Double> figures = LinkedListMultimap.create();
            for (int round = 0; round <= REPEATS; round++) {
                // The first round only warms up.
                Multimap<String, Double> kept = round == 0 ? LinkedListMultimap.create() : figures;
                new ProjectWindowBench(kept).openAlone(alone);
                new ProjectWindowBench(kept).use(project);
            }
            figures.asMap()
                    .forEach((action, millis) -> Figures.print(Figures.line("project window")
                            .with("action", action)
                            .with("medianMs", Figures.rounded(Figures.median(Doubles.toArray(millis))))));
        });
    }

    private void openAlone(Path level) {
        open("show the level alone", level);
        until("check the level alone", System.nanoTime(), () -> {}, editing.checks()::areDone);
        edit("lone level", onUi(editing.current()::get));
        close();
    }

    private void use(Path project) {
        long start = System.nanoTime();
        open("show the first level", project);
        stall = 0;
        until("read all levels", start, () -> {}, () -> editing.unread().isEmpty());
        until("check all levels", start, () -> {}, editing.checks()::areDone);
        figures.put("longest stall meanwhile", stall);
        List<OpenFile> files = onUi(editing::files);
        edit("level", files.get(1));
        edit("library", files.get(files.size() - 1));
        until(
                "go to another level",
                System.nanoTime(),
                () -> window.session().navigation().reveal(files.get(50), new Place.OfBlueprint(LevelShape.MAIN)),
                this::showsGraph);
        close();
    }

    /** Until the frame with the graph is laid out. Asking from this thread would wait behind the panels that follow it. */
    private void open(String action, Path file) {
        CompletableFuture<Long> shown = new CompletableFuture<>();
        long start = System.nanoTime();
        Ui.run(() -> {
            window.stage().getScene().addPostLayoutPulseListener(() -> {
                if (!shown.isDone() && showsGraph()) {
                    shown.complete(System.nanoTime());
                }
            });
            window.files().open(file);
        });
        figures.put(action, (shown.join() - start) / 1e6);
    }

    private void edit(String what, OpenFile file) {
        long start = System.nanoTime();
        Edit adding = document -> document.withContent(document.content().withBlueprint("added", Blueprint.EMPTY));
        until("edit a " + what, start, () -> editing.apply(file, "Add", adding), () -> true);
        until("check that " + what + " edit", start, () -> {}, editing.checks()::areDone);
    }

    private boolean showsGraph() {
        return window.stage().getScene().lookup(".graph-editor") instanceof GraphEditor canvas
                && canvas.model().isOpen();
    }

    private void until(String action, long start, Runnable act, Supplier<Boolean> done) {
        Ui.run(act);
        while (!onUi(done)) {
            LockSupport.parkNanos(LOOK_NANOS);
            stall = Math.max(stall, Figures.millis(() -> Ui.run(() -> {})));
        }
        figures.put(action, (System.nanoTime() - start) / 1e6);
    }

    private void close() {
        Ui.run(() -> {
            editing.unsaved().forEach(file -> editing.markSaved(file, file.document()));
            window.stage().hide();
        });
    }
}
