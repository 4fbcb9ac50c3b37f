package dev.tickwire.check.rules;

import dev.tickwire.check.Problem;
import dev.tickwire.check.analysis.BuiltGraph;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Finds the problems of a document. */
public final class Checker {

    private static final List<Consumer<BuiltLevel>> OF_LEVEL = List.of(
            LoadChecks::check,
            SchemaChecks::check,
            ObsoleteForms::check,
            UndeclaredTypes::check,
            LevelTables::check,
            ProjectChecks::check,
            ExpressionChecks::checkVariables,
            BindingChecks::check,
            NestingChecks::check,
            NameChecks::check,
            VariableChecks::check,
            ChoiceChecks::check,
            EventChecks::check,
            ContactChecks::check,
            PlayerScaleChecks::check,
            MotionChecks::check,
            AbilityChecks::check,
            RemovedFirst::check,
            Cascades::check);

    /** For each blueprint and inline binding. */
    private static final List<Consumer<BuiltGraph>> OF_GRAPH = List.of(
            LinkChecks::check,
            SettingChecks::check,
            Cycles::check,
            UnreachableNodes::check,
            ValueChecks::check,
            LateParameters::check,
            SharedParameters::check,
            OwnerRemoval::check);

    private Checker() {}

    /**
     * Errors first, then warnings.
     *
     * @param levelName the file's name without its extension, from which unnamed entities get theirs
     */
    public static List<Problem> check(Content content, Catalog catalog, String levelName) {
        return check(Uses.of(content, catalog), levelName);
    }

    /** The same for the document whose names are indexed already. */
    public static List<Problem> check(Uses uses, String levelName) {
        List<Problem> found = new ArrayList<>();
        BuiltLevel level = new BuiltLevel(uses, levelName, found::add);
        OF_LEVEL.forEach(check -> check.accept(level));
        level.graphs.forEach(graph -> OF_GRAPH.forEach(check -> check.accept(graph)));
        return found.stream()
                .flatMap(new BorrowedProblems(level)::inOwnFile)
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }
}
