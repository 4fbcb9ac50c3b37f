package dev.tickwire.ui;

import dev.tickwire.check.Checker;
import dev.tickwire.check.Problem;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Checks a document in the background. */
final class LiveProblems {
    private final LatestUses uses;
    private final Checker checker = new Checker();
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> view = FXCollections.unmodifiableObservableList(problems);
    private final LatestJob job = new LatestJob("tickwire-checks");

    private volatile Supplier<List<Problem>> ofFile = List::of;

    LiveProblems(LatestUses uses) {
        this.uses = uses;
    }

    void include(Supplier<List<Problem>> problemsOfFile) {
        ofFile = problemsOfFile;
    }

    void clear() {
        job.forget();
        problems.clear();
    }

    ObservableList<Problem> list() {
        return view;
    }

    void check(Content content, Catalog catalog, String levelName) {
        job.run(
                () -> Stream.concat(ofFile.get().stream(), checker.check(uses.in(content, catalog), levelName).stream())
                        .toList(),
                found -> {
                    if (!problems.equals(found)) {
                        problems.setAll(found);
                    }
                });
    }
}
