package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.names.Uses;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The problems of a window's document, which are found anew, off the UI thread, after each change. */
final class LiveProblems {
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> view = FXCollections.unmodifiableObservableList(problems);
    private final LatestJob job = new LatestJob("tickwire-checks");
    private volatile Supplier<List<Problem>> ofFile = List::of;

    void include(Supplier<List<Problem>> problemsOfFile) {
        ofFile = problemsOfFile;
    }

    void clear() {
        problems.clear();
    }

    ObservableList<Problem> list() {
        return view;
    }

    void check(Supplier<Uses> uses, String levelName) {
        job.run(
                () -> Stream.concat(ofFile.get().stream(), Checker.check(uses.get(), levelName).stream())
                        .toList(),
                found -> {
                    if (!problems.equals(found)) {
                        problems.setAll(found);
                    }
                });
    }
}
