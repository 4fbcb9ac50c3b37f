package dev.tickwire.files.export;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.names.Borrowed;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.names.Needs;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is exported.
 *
 * @param file where the document came from; null if it is untitled
 */
public record ExportSource(
        Document document, Catalog catalog, @Nullable DocumentFile file) {
    private static final int MOST_LISTED = 12;

    /** @throws FileProblem if it or its types file cannot be read */
    public static ExportSource read(Path path) {
        return of(DocumentFile.open(path));
    }

    static ExportSource of(DocumentFile file) {
        return new ExportSource(file.document(), TypesFile.catalogFor(file.path()), file);
    }

    /** The same with the blueprints and templates that it borrows copied in, but for those that {@code there} has alike. */
    ExportSource linkedFor(Project there) {
        Borrowed borrowed = Uses.of(content(), catalog).borrowed();
        Content linked = content();
        for (Definition each : borrowed.all().keySet()) {
            Level from = borrowed.linked().asLevel();
            Level holder = each.holderFor(Level.EMPTY.within(there));
            boolean isThere = holder != null && each.isAlikeIn(holder, from);
            linked = isThere ? linked : each.copied(from, linked.asLevel());
        }
        return new ExportSource(document.withContent(linked), catalog, file);
    }

    public Content content() {
        return document.content();
    }

    Path path() {
        return file == null ? Path.of("Untitled" + FileNames.JSON) : file.path();
    }

    /** As saving would write it, so that an unedited file is exported byte for byte. */
    String text() {
        return file == null ? JsonFiles.textOf(content().json(), null) : file.textOf(content());
    }

    Blueprint blueprint(String name) {
        Blueprint found =
                name.equals(LevelSettings.BLUEPRINT) ? null : content().blueprint(name);
        if (found == null) {
            throw new FileProblem(
                    path(),
                    "has no blueprint called \"" + name + "\"; it has "
                            + listed(content().blueprintNames()));
        }
        return found;
    }

    Needs needsOf(String blueprint, Predicate<String> templateGoesAlong) {
        return new Needs(Uses.of(content(), catalog), Definition.blueprint(blueprint)::contains, templateGoesAlong);
    }

    /** The place in {@code target} that this document fills. */
    Receipts.Slot slot(Path target, String part) {
        return new Receipts.Slot(target, part, file == null ? null : file.path());
    }

    /** Its errors at such places, each in words. */
    List<String> errors(Predicate<Place> exported) {

        PlaceNames places = new PlaceNames(content(), catalog);
        return problems().stream()
                .filter(problem -> problem.isError() && exported.test(problem.place()))
                .map(error -> places.of(error.place()) + ": " + error.message())
                .toList();
    }

    List<Problem> problems() {
        return problems(content(), catalog, path());
    }

    static List<Problem> problems(Content content, Catalog catalog, Path file) {
        return Checker.check(content, catalog, Program.nameFor(FileNames.stem(file), content));
    }

    boolean isAt(Path other) {
        return file != null && FileNames.isSameFile(file.path(), other);
    }

    static String listed(List<String> names) {
        return names.isEmpty() ? "none" : Phrases.openList(names, MOST_LISTED);
    }
}
