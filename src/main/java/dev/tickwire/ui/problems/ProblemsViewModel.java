package dev.tickwire.ui.problems;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Checks.Found;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.level.pages.DeclareCommands;
import dev.tickwire.ui.palette.PlaceCell;
import dev.tickwire.ui.palette.PlaceCell.Remedy;
import dev.tickwire.ui.project.ProjectCommands;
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
    private final Navigation navigation;
    private final Shell shell;

    /** Words that a problem's message, place or code must all have. */
    final StringProperty filter = new SimpleStringProperty("");

    private final Map<Severity, BooleanProperty> showing = new EnumMap<>(Severity.class);
    final FilteredList<Found> shown;

    ProblemsViewModel(Editing editing, Navigation navigation, Shell shell) {
        this.navigation = navigation;
        this.editing = editing;
        this.shell = shell;
        shown = new FilteredList<>(editing.checks().all());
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
                () -> severity.count(editing.checks().all().stream()
                        .filter(found -> found.problem().severity() == severity)
                        .count()),
                editing.checks().all());
    }

    PlaceCell.Told tell(Found found) {
        Problem problem = found.problem();
        String details =
                placeOf(found) + "\n" + problem.path() + "\n" + problem.code().label();
        return new PlaceCell.Told(
                problem.severity().label(), placeOf(found), problem.message(), details, remedies(found));
    }

    /** Its fixes; or, for a type that nothing declares, the dialog that does; or the back ends to declare. */
    List<Remedy> remedies(Found found) {
        Problem problem = found.problem();
        OpenFile file = found.file();
        if (file.fault() != null) {
            return List.of(new Remedy(
                    "Remove from the project", () -> new ProjectCommands(editing, navigation, shell).remove(file)));
        }
        if (problem.code() == Code.BACK_ENDS_DIFFER) {
            DeclareCommands commands = new DeclareCommands(editing, shell);
            return BackEnd.available(Dimensions.isThreeD(file.content().asLevel())).stream()
                    .map(backEnd ->
                            new Remedy("Declare " + backEnd.label(), in(file, () -> commands.declareBackEnd(backEnd))))
                    .toList();
        }
        boolean declarable = problem.code() == Code.UNDECLARED_CLASS || problem.code() == Code.UNDECLARED_NODE_TYPE;
        return problem.fixes().isEmpty() && declarable
                ? List.of(new Remedy("Declare…", in(file, () -> shell.actions().run(Action.DECLARE_TYPES))))
                : problem.fixes().stream()
                        .map(fix -> new Remedy(fix.label(), () -> apply(file, fix)))
                        .toList();
    }

    /** Declarations are drafted from the file on show. */
    private Runnable in(OpenFile file, Runnable declare) {
        return () -> {
            editing.show(file);
            declare.run();
        };
    }

    /** The fixes of all problems on show that have this one's code and the same words on their button. */
    ListMultimap<OpenFile, Fix> fixesLike(@Nullable Found found) {
        ListMultimap<OpenFile, Fix> fixes = LinkedListMultimap.create();
        Fix own = found == null ? null : found.problem().fix();
        if (found != null && own != null) {
            for (Found other : shown) {
                Fix fix = other.problem().fix();
                if (other.problem().code() == found.problem().code()
                        && fix != null
                        && fix.label().equals(own.label())) {
                    fixes.put(other.file(), fix);
                }
            }
        }
        return fixes;
    }

    /** One undo step, worked out in the background. */
    void fixAllLike(Found found) {
        ListMultimap<OpenFile, Fix> fixes = fixesLike(found);
        fixes.values().stream()
                .findFirst()
                .ifPresent(first -> editing.applyAcrossInBackground(
                        first.label() + " (all)",
                        documents -> Maps.transformValues(Multimaps.asMap(fixes), Fix::all),
                        () -> {}));
    }

    private void apply(OpenFile file, Fix fix) {
        if (editing.apply(file, fix.label(), fix.edit())) {
            shell.notifyStatus("Fixed: " + fix.label());
        }
    }

    /** In a project, it starts with the file. */
    private String placeOf(Found found) {
        OpenFile file = found.file();
        if (file.role() == OpenFile.Role.PROJECT || !file.isLoaded()) {
            return file.role() == OpenFile.Role.PROJECT ? "Project" : file.name();
        }
        String place = file.placeNames().of(found.problem().place());
        return editing.projectFile() == null ? place : file.name() + " › " + place;
    }

    private Predicate<Found> passing() {
        List<String> words =
                List.of(filter.get().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return found -> {
            Problem problem = found.problem();
            String text = problem.message() + " " + placeOf(found) + " "
                    + problem.code().label();
            return showing(problem.severity()).get()
                    && words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        };
    }
}
