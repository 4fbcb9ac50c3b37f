package dev.tickwire.files.tests;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Carries the new file name of a level over to the scenarios that start in it or expect it. */
public final class LevelRenames {
    private LevelRenames() {}

    /**
     * What rewrites each of these scenarios that names the level. It is worked out while the level is still at its old
     * path. A scenario that cannot be read is left alone.
     */
    public static List<Runnable> planned(List<Path> scenarios, Path from, Path to) {
        Uses none = Uses.of(Level.EMPTY, Catalog.standard());
        Intent renaming = Intent.NONE.then(
                Renaming.of(none, Name.of(Naming.Subject.LEVEL, FileNames.stem(from)), FileNames.stem(to)));
        List<Runnable> rewrites = new ArrayList<>();
        for (Path scenario : scenarios) {
            try {
                boolean startsThere =
                        FileNames.absolute(ScenarioFiles.levelOf(scenario)).equals(FileNames.absolute(from));
                String path = FileNames.seenFrom(FileNames.folderOf(scenario), to);
                UnaryOperator<Value> change = json ->
                        ScenarioRenames.follow(startsThere ? json.asObj().with("level", path) : json, renaming, none);
                Value json = JsonFiles.read(scenario).value();
                if (!change.apply(json).equals(json)) {
                    rewrites.add(() -> JsonFiles.update(scenario, change));
                }
            } catch (FileProblem unreadable) {
                // Running it says what is wrong with it.
            }
        }
        return rewrites;
    }
}
