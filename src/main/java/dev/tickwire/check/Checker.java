package dev.tickwire.check;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.plan.LoadRules;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.List;

/** Finds the problems of a document. Keep one for each open document: it remembers what it found in unchanged blueprints. */
public final class Checker {

    /**
     * Errors first, then warnings.
     *
     * @param levelName the name that the level runs under, from which unnamed entities get theirs
     */
    public synchronized List<Problem> check(Content content, Catalog catalog, String levelName) {
        List<Problem> problems = new ArrayList<>();
        for (LoadRules.Failure failure : LoadRules.failures(content.asLevel(), levelName)) {
            problems.add(new Problem(
                    Code.LOAD_FAILS,
                    failure.message(),
                    new Place.OfEntity(failure.entity()),
                    JsonPath.ROOT.at("entities").at(failure.entity()),
                    null));
        }
        return problems;
    }
}
