package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Checks a document in the background. */
final class LiveProblems {
    private final LatestUses uses;
    private final ObservableValue<Boolean> drawing;

    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> view = FXCollections.unmodifiableObservableList(problems);
    private final LatestJob job = new LatestJob("tickwire-checks");

    private volatile Supplier<List<Problem>> ofFile = List::of;

    /** Whether the checks wait for a document's first frame, and the one to start then. */
    private boolean waiting;

    private Runnable latest = () -> {};

    /** @param drawing whether the canvas is still preparing that frame */
    LiveProblems(LatestUses uses, ObservableValue<Boolean> drawing) {
        this.uses = uses;
        this.drawing = drawing;
        drawing.subscribe((was, now) -> {
            if (waiting && !now) {
                AfterFrame.run(this::resume);
            }
        });
    }

    void include(Supplier<List<Problem>> problemsOfFile) {
        ofFile = problemsOfFile;
    }

    /** For another document. If it is {@code shown}, its first frame gets the processor before the checks do. */
    void startOver(boolean shown) {
        job.forget();
        problems.clear();
        waiting = shown;
        if (shown) {
            AfterFrame.run(this::resume);
        }
    }

    private void resume() {
        if (waiting && !drawing.getValue()) {
            waiting = false;
            latest.run();
        }
    }

    ObservableList<Problem> list() {
        return view;
    }

    void check(Content content, Catalog catalog, String levelName) {
        latest = () -> job.run(
                () -> Stream.concat(ofFile.get().stream(), Checker.check(uses.in(content, catalog), levelName).stream())
                        .toList(),
                found -> {
                    if (!problems.equals(found)) {
                        problems.setAll(found);
                    }
                });
        if (!waiting) {
            latest.run();
        }
    }
}
