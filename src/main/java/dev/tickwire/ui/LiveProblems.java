package dev.tickwire.ui;

import dev.tickwire.check.Checker;
import dev.tickwire.check.Problem;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Checks a document in the background.  */
final class LiveProblems {
    private final Checker checker = new Checker();
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> view = FXCollections.unmodifiableObservableList(problems);
    private final LatestJob job = new LatestJob("tickwire-checks");

    ObservableList<Problem> list() {
        return view;
    }

    void check(Content content, Catalog catalog, String levelName) {
        job.run(() -> checker.check(content, catalog, levelName), found -> {
            if (!problems.equals(found)) {
                problems.setAll(found);
            }
        });
    }
}
