package dev.tickwire.ui;

import dev.tickwire.check.Checker;
import dev.tickwire.check.Problem;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Checks a document in the background. Of versions that pile up meanwhile, only the latest is checked. */
final class LiveProblems {
    private final Checker checker = new Checker();
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> view = FXCollections.unmodifiableObservableList(problems);
    private final Executor worker = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(1),
            LiveProblems::daemon,
            new ThreadPoolExecutor.DiscardOldestPolicy());
    private int version;

    ObservableList<Problem> list() {
        return view;
    }

    void check(Content content, Catalog catalog, String levelName) {
        int checked = ++version;
        worker.execute(() -> {
            List<Problem> found = checker.check(content, catalog, levelName);
            Platform.runLater(() -> {
                if (checked == version && !problems.equals(found)) {
                    problems.setAll(found);
                }
            });
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tickwire-checks");
        thread.setDaemon(true);
        return thread;
    }
}
