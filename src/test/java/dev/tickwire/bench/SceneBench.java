package dev.tickwire.bench;

import static dev.tickwire.bench.Ui.onUi;

import dev.tickwire.edit.Document;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.util.NavigableSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.TimeUnit;
import javafx.util.Subscription;

/** Plays 5,000 entities, of which 500 move, in the real window with the whole scene in view. */
public final class SceneBench {
    private static final int ENTITIES = 5_000;
    private static final int WARM_UP_SECONDS = 5;
    private static final int MEASURED_SECONDS = 4;

    private SceneBench() {}

    public static void main(String[] arguments) {
        Ui.measureAtUsualPace(() -> {
            MainWindow window = onUi(() -> new Windows(Preferences.ofUser()).vacant());
            Ui.run(() -> {
                window.session()
                        .editing()
                        .load(Document.of(Loads.crowd(ENTITIES).content()), null, Catalog.standard());
                window.session().navigation().show(Panel.SCENE);
                window.debugger().play();
            });
            sleep(WARM_UP_SECONDS);
            NavigableSet<Integer> shown = new ConcurrentSkipListSet<>();
            Subscription watch = onUi(() -> window.debugger()
                    .moment()
                    .subscribe(moment -> shown.add(moment.position().tick())));
            sleep(MEASURED_SECONDS);
            Ui.run(watch::unsubscribe);
            Figures.print(Figures.line("scene-play")
                    .with("entities", ENTITIES)
                    .with("ticksPerSecond", (shown.last() - shown.first()) / (double) MEASURED_SECONDS)
                    .with("shownPerSecond", (shown.size() - 1) / (double) MEASURED_SECONDS));
        });
    }

    private static void sleep(int seconds) {
        new CompletableFuture<>()
                .completeOnTimeout(null, seconds, TimeUnit.SECONDS)
                .join();
    }
}
