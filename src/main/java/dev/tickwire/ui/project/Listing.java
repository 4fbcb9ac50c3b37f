package dev.tickwire.ui.project;

import dev.tickwire.files.ProjectFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Changes to what a project file holds. */
public final class Listing {
    private Listing() {}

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
