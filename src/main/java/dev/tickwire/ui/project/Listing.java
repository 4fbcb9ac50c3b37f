package dev.tickwire.ui.project;

import dev.tickwire.edit.Edit;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Obj;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Changes to what a project file holds. */
public final class Listing {
    private Listing() {}

    /** The edit of the project file's document, which keeps its keys in their order. */
    public static Edit edit(UnaryOperator<ProjectFormat> change) {
        return document -> {
            Obj json = document.content().json();
            return document.withContent(document.content()
                    .withJson(change.apply(ProjectFormat.read(json)).storedIn(json)));
        };
    }

    public static ProjectFormat adding(ProjectFormat format, String path, boolean isLibrary) {
        return changing(format, isLibrary, paths -> paths.add(path));
    }

    /** @param change is given a copy of the list of libraries, or else of levels */
    static ProjectFormat changing(ProjectFormat format, boolean ofLibraries, Consumer<List<String>> change) {
        List<String> paths = new ArrayList<>(ofLibraries ? format.libraries() : format.levels());
        change.accept(paths);
        return ofLibraries ? format.withLibraries(paths) : format.withLevels(paths);
    }
}
