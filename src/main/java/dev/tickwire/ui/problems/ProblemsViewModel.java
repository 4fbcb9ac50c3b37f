package dev.tickwire.ui.problems;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.level.pages.DeclareCommands;
import dev.tickwire.ui.palette.PlaceCell;
import dev.tickwire.ui.palette.PlaceCell.Remedy;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;

/** The problems that pass the filters, and what the user can do about them. */
final class ProblemsViewModel {
    private final Editing editing;
    private final Shell shell;

    /** Words that a problem's message, place or code must all have. */
    final StringProperty filter = new SimpleStringProperty("");

    private final Map<Severity, BooleanProperty> showing = new EnumMap<>(Severity.class);
    final FilteredList<Problem> shown;

    ProblemsViewModel(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
        shown = new FilteredList<>(editing.problems());
        InvalidationListener refilter = unused -> shown.setPredicate(passing());
        filter.addListener(refilter);
        Stream.of(Severity.values()).forEach(severity -> showing(severity).addListener(refilter));
    }

    BooleanProperty showing(Severity severity) {
        return showing.computeIfAbsent(severity, unused -> new SimpleBooleanProperty(true));
    }

    /** Such as {@code 3 errors}, whatever the filters. */
    StringBinding count(Severity severity) {
        return Bindings.createStringBinding(
                () -> severity.count(editing.problems().stream()
                        .filter(problem -> problem.severity() == severity)
                        .count()),
                editing.problems());
    }

    PlaceCell.Told tell(Problem problem) {
        String details =
                placeOf(problem) + "\n" + problem.path() + "\n" + problem.code().label();
        return new PlaceCell.Told(
                problem.severity().label(), placeOf(problem), problem.message(), details, remedies(problem));
    }

    /** Its fixes; or, for a type that nothing declares, the dialog that does; or the back ends to declare. */
    List<Remedy> remedies(Problem problem) {
        if (problem.code() == Code.BACK_ENDS_DIFFER) {
            DeclareCommands commands = new DeclareCommands(editing, shell);
            return BackEnd.available(Dimensions.isThreeD(editing.content().asLevel())).stream()
                    .map(backEnd -> new Remedy("Declare " + backEnd.label(), () -> commands.declareBackEnd(backEnd)))
                    .toList();
        }
        boolean declarable = problem.code() == Code.UNDECLARED_CLASS || problem.code() == Code.UNDECLARED_NODE_TYPE;
        return problem.fixes().isEmpty() && declarable
                ? List.of(new Remedy("Declare…", () -> shell.actions().run(Action.DECLARE_TYPES)))
                : problem.fixes().stream()
                        .map(fix -> new Remedy(fix.label(), () -> apply(fix)))
                        .toList();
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
        if (!fixes.isEmpty()) {
            editing.applyInBackground(fixes.get(0).label() + " (all)", Fix.all(fixes), () -> {});
        }
    }

    private void apply(Fix fix) {
        if (editing.apply(fix.label(), fix.edit())) {
            shell.notifyStatus("Fixed: " + fix.label());
        }
    }

    private String placeOf(Problem problem) {
        return editing.placeNames().of(problem.place());
    }

    private Predicate<Problem> passing() {
        List<String> words =
                List.of(filter.get().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return problem -> {
            String text = problem.message() + " " + placeOf(problem) + " "
                    + problem.code().label();
            return showing(problem.severity()).get()
                    && words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        };
    }
}
