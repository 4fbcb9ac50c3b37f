package dev.tickwire.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a level sees of the project that it belongs to. It travels with the {@link Level}, so that whatever resolves a
 * name finds it there.
 *
 * @param levels their names, which are their file names without {@code .json}; the game starts in the first
 * @param libraries by their paths in the project file, in its order
 * @param variables each game variable, with its default
 * @param saved the game variables that outlive the page
 * @param faults why any library that the project lists is not among {@code libraries}
 * @param ofLibrary whether this is what a library sees, which is then not among {@code libraries}
 */
public record Project(
        List<String> levels,
        Map<String, Level> libraries,
        Obj variables,
        List<String> saved,
        List<String> faults,
        boolean ofLibrary) {
    /** That of a level which stands alone. */
    public static final Project NONE = new Project(List.of(), Map.of(), Obj.EMPTY, List.of(), false);

    public Project(
            List<String> levels, Map<String, Level> libraries, Obj variables, List<String> saved, boolean ofLibrary) {
        this(levels, libraries, variables, saved, List.of(), ofLibrary);
    }

    public Project withFaults(List<String> found) {
        return new Project(levels, libraries, variables, saved, found, ofLibrary);
    }

    public Project seenFromLibrary(String path) {
        Map<String, Level> others = new LinkedHashMap<>(libraries);
        others.remove(path);
        return new Project(levels, others, variables, saved, faults, true);
    }
}
