package dev.tickwire.files.tests;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.ContentFile;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.runtime.plan.Program;
import java.util.List;
import java.util.stream.Stream;

/** A level that is ready to run, with the errors that the checks find in it, each in words. */
public record CheckedLevel(Program program, List<String> errors) {

    /** @throws LoadRefused where the engine would fail the load */
    public static CheckedLevel of(ContentFile file) {
        return of(
                file.program(),
                file.source().duplicateKeys().stream()
                        .map(DuplicateKey::message)
                        .toList());
    }

    /** @param inText the errors of the file's text, which its content does not show */
    public static CheckedLevel of(Program program, List<String> inText) {
        PlaceNames places = new PlaceNames(program.content(), program.catalog());
        Stream<String> found = Checker.check(program.content(), program.catalog(), program.name()).stream()
                .filter(Problem::isError)
                .map(problem -> places.of(problem.place()) + ": " + problem.message());
        return new CheckedLevel(program, Stream.concat(inText.stream(), found).toList());
    }
}
