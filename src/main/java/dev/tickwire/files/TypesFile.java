package dev.tickwire.files;

import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The {@code tickwire.types.json} that applies to a level: the nearest one in its folder or above. */
public final class TypesFile {
    private TypesFile() {}

    /** The file that applies. If there is none, where it would go: beside the project file, where all its files see it, or else the level. */
    public static Path pathFor(Path level) {
        return Objects.requireNonNullElseGet(
                FileNames.nearest(level, GameTypes.FILE_NAME),
                () -> FileNames.folderOf(Objects.requireNonNullElse(FileNames.nearest(level, ProjectFile.NAME), level))
                        .resolve(GameTypes.FILE_NAME));
    }

    /** @throws FileProblem if there is a types file and it cannot be used */
    public static Catalog catalogFor(Path level) {
        Path file = pathFor(level);
        return Files.exists(file) ? new Catalog(JsonFiles.read(file, TypesFormat::read)) : Catalog.standard();
    }

    /**
     * Changes the level's types file in its own formatting, or makes one.
     *
     * @throws FileProblem if it cannot be read or written
     */
    public static TypesChange update(Path level, UnaryOperator<Obj> change) {
        Path file = pathFor(level);
        JsonSource before = JsonFiles.readIfThere(file);
        catalogFor(level); // A file that cannot be used is not added to.
        JsonFiles.update(
                file, old -> change.apply(before == null ? Obj.EMPTY.with("version", GameTypes.VERSION) : old.asObj()));
        return new TypesChange(file, before, JsonFiles.readIfThere(file));
    }
}
