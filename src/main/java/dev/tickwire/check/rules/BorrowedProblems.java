package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Borrowed.Loan;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves the problems that are found in what a file borrows to the place where the file uses it. The warnings that the
 * library has by itself stay with the library.
 */
final class BorrowedProblems {
    /** A level need not take up every event that a library offers. */
    private static final Set<Code> OPTIONAL = Set.of(Code.NEVER_HEARD, Code.NEVER_SENT);

    private final BuiltLevel level;
    private final PlaceNames places;
    private final Map<String, Set<List<Object>>> ofLibrary = new HashMap<>();

    BorrowedProblems(BuiltLevel level) {
        this.level = level;
        places = new PlaceNames(level.content, level.catalog);
    }

    Stream<Problem> inOwnFile(Problem problem) {
        Loan loan = level.uses.borrowed().at(problem.place());
        if (loan == null) {
            return Stream.of(problem);
        }
        if (level.isLibrary() || OPTIONAL.contains(problem.code())) {
            return Stream.empty();
        }
        boolean isLibrarys =
                ofLibrary.computeIfAbsent(loan.library(), this::check).contains(identity(problem));
        if (isLibrarys && !problem.isError()) {
            return Stream.empty();
        }
        String message = "In " + loan.library() + ", " + places.of(problem.place()) + ": " + problem.message();
        Place place = loan.through().place();
        return Stream.of(new Problem(
                isLibrarys ? Code.LIBRARY_ERROR : problem.code(),
                message,
                place,
                locationOf(loan).path(),
                List.of()));
    }

    private Location locationOf(Loan loan) {
        Place place = loan.through().place();
        if (place instanceof Place.OfEntity at) {
            return binding(level.root.at("entities").at(at.index()), at.event());
        }
        if (place instanceof Place.OfTemplate at) {
            return binding(level.settings.at("templates").at(at.name()), at.event());
        }
        return place instanceof Place.OfLevel ? level.settings.at("blueprint") : level.locationOf(loan.through());
    }

    private static Location binding(Location entity, @Nullable String event) {
        return event == null ? entity : entity.at("events").at(event);
    }

    private Set<List<Object>> check(String path) {
        Project project = level.content.project();
        Level library = Objects.requireNonNull(project.libraries().get(path)).within(project.seenFromLibrary(path));
        return Checker.check(library, level.catalog, level.name).stream()
                .map(BorrowedProblems::identity)
                .collect(Collectors.toSet());
    }

    private static List<Object> identity(Problem problem) {
        return List.of(problem.code(), problem.place());
    }
}
