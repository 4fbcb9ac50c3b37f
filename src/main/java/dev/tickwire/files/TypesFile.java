package dev.tickwire.files;

import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.GameTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code tickwire.types.json} that applies to a level: the nearest one in its folder or above. */
public final class TypesFile {
    private TypesFile() {}

    /** The file that applies; if there is none, where it would go, beside the level. */
    public static Path pathFor(Path level) {
        Path beside = FileNames.folderOf(level);
        for (Path folder = beside; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(GameTypes.FILE_NAME))) {
                return folder.resolve(GameTypes.FILE_NAME);
            }
        }
        return beside.resolve(GameTypes.FILE_NAME);
    }

    /** @throws FileProblem if there is a types file and it cannot be used */
    public static Catalog catalogFor(Path level) {
        Path file = pathFor(level);
        return Files.exists(file) ? new Catalog(JsonFiles.read(file, TypesFile::read)) : Catalog.standard();
    }

    /**
     * Changes the level's types file in its own formatting, or makes one.
     *
     * @throws FileProblem if it cannot be read or written
     */
    public static TypesChange update(Path level, UnaryOperator<Obj> change) {
        Path file = pathFor(level);
        JsonSource before = TypesChange.read(file);
        JsonFiles.update(
                file,
                old -> change.apply(
                        Files.exists(file)
                                ? JsonFiles.read(file, TypesFile::checked)
                                : Obj.EMPTY.with("version", GameTypes.VERSION)));
        return new TypesChange(file, before, TypesChange.read(file));
    }

    private static Obj checked(Value json) {
        read(json);
        return json.asObj();
    }

    private static GameTypes read(Value json) {
        if (json.isNull()) {
            throw Field.root(json).expected("an object");
        }
        GameTypes types = GameTypes.read(json);
        Field classes = Field.root(json).get("classes");
        for (String name : classes.object().keys()) {
            Field shape = classes.get(name).get("shape");
            if (shape.isPresent() && ShapeKind.named(shape.text()) == null) {
                throw shape.expected("one of "
                        + Stream.of(ShapeKind.values()).map(ShapeKind::name).collect(Collectors.joining(", ")));
            }
        }
        return types;
    }
}
