package dev.tickwire.bench;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;

/** The UI thread, as a benchmark's own thread uses it. */
final class Ui {
    private Ui() {}

    /** Runs a benchmark with JavaFX started, rendering in software with the pulse uncapped. */
    static void measure(Runnable bench) {
        System.setProperty("javafx.animation.fullspeed", "true");
        System.setProperty("prism.vsync", "false");
        measureAtUsualPace(bench);
    }

    /** The same with 60 pulses a second, for what runs by the clock. */
    static void measureAtUsualPace(Runnable bench) {
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> {});
        try {
            bench.run();
        } finally {
            Platform.exit();
        }
    }

    static <T> T onUi(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }
}
