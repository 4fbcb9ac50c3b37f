package dev.tickwire.ui.problems;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;

/** The problems that pass the filters, and what the user can do about them. */
final class ProblemsViewModel {
    private final Session session;
    private final StringProperty filter = new SimpleStringProperty("");
    private final Map<Severity, BooleanProperty> showing = new EnumMap<>(Severity.class);
    private final FilteredList<Problem> shown;

    ProblemsViewModel(Session session) {
        this.session = session;
        shown = new FilteredList<>(session.editing().problems());
        InvalidationListener refilter = unused -> shown.setPredicate(passing());
        filter.addListener(refilter);
        Stream.of(Severity.values()).forEach(severity -> showing(severity).addListener(refilter));
    }

    ObservableList<Problem> shown() {
        return shown;
    }

    /** Words that a problem's message, place or code must all have. */
    StringProperty filter() {
        return filter;
    }

    BooleanProperty showing(Severity severity) {
        return showing.computeIfAbsent(severity, unused -> new SimpleBooleanProperty(true));
    }

    /** Such as {@code 3 errors}, whatever the filters. */
    StringBinding count(Severity severity) {
        return Bindings.createStringBinding(
                () -> severity.count(session.editing().problems().stream()
                        .filter(problem -> problem.severity() == severity)
                        .count()),
                session.editing().problems());
    }

    boolean isClean() {
        return session.editing().problems().isEmpty();
    }

    String placeOf(Problem problem) {
        return session.editing().placeNames().of(problem.place());
    }

    void reveal(Problem problem) {
        session.navigation().reveal(problem.place());
    }

    /** The words for what {@link #fix} does; null if it does nothing. */
    @Nullable
    String fixLabel(Problem problem) {
        Fix fix = problem.fix();
        return fix != null ? fix.label() : isDeclarable(problem) ? "Declare…" : null;
    }

    void fix(Problem problem) {
        Fix fix = problem.fix();
        if (fix != null) {
            apply(fix);
        } else if (isDeclarable(problem)) {
            session.shell().actions().run(Action.DECLARE_TYPES);
        }
    }

    void apply(Fix fix) {
        if (session.editing().apply(fix.label(), fix.edit())) {
            session.shell().notifyStatus("Fixed: " + fix.label());
        }
    }

    /** The fixes of all problems on show that have this one's code and the same words on their button. */
    List<Fix> fixesLike(@Nullable Problem problem) {
        Fix own = problem == null ? null : problem.fix();
        if (problem == null || own == null) {
            return List.of();
        }
        return shown.stream()
                .filter(other -> other.code() == problem.code())
                .map(Problem::fix)
                .filter(fix -> fix != null && fix.label().equals(own.label()))
                .toList();
    }

    /** One undo step, worked out in the background. */
    void fixAllLike(Problem problem) {
        List<Fix> fixes = fixesLike(problem);
        if (fixes.isEmpty()) {
            return;
        }
        String label = fixes.get(0).label() + " (all)";
        session.editing().applyInBackground(label, Fix.all(fixes), () -> {});
    }

    private static boolean isDeclarable(Problem problem) {
        return problem.code() == Code.UNDECLARED_CLASS || problem.code() == Code.UNDECLARED_NODE_TYPE;
    }

    private Predicate<Problem> passing() {
        List<String> words =
                List.of(filter.get().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        Set<Severity> severities = Stream.of(Severity.values())
                .filter(severity -> showing(severity).get())
                .collect(Collectors.toSet());
        return problem -> severities.contains(problem.severity())
                && words.stream()
                        .allMatch((problem.message() + " " + placeOf(problem) + " "
                                        + problem.code().label())
                                .toLowerCase(Locale.ROOT)::contains);
    }
}
