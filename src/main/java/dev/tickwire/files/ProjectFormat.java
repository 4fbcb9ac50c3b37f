package dev.tickwire.files;

import dev.tickwire.edit.Edit;
import dev.tickwire.json.Records;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of {@code tickwire.project.json}. Paths start at its folder.
 *
 * @param id tells this game's saved variables from those of other games
 * @param variables each game variable, with its default
 * @param saved the game variables that outlive the page
 */
public record ProjectFormat(
        @Nullable String id, List<String> levels, List<String> libraries, Obj variables, List<String> saved) {
    public static final int VERSION = 1;
    public static final ProjectFormat EMPTY = new ProjectFormat(null, List.of(), List.of(), Obj.EMPTY, List.of());

    /** An empty project with an id of its own. */
    public static ProjectFormat fresh() {
        return new ProjectFormat(UUID.randomUUID().toString(), List.of(), List.of(), Obj.EMPTY, List.of());
    }

    /** @throws FormatException with the path to anything that is not as the format says */
    public static ProjectFormat read(Value json) {
        return Records.readFile(json, ProjectFormat.class, VERSION);
    }

    public ProjectFormat withLevels(List<String> changed) {
        return new ProjectFormat(id, List.copyOf(changed), libraries, variables, saved);
    }

    public ProjectFormat withLibraries(List<String> changed) {
        return new ProjectFormat(id, levels, List.copyOf(changed), variables, saved);
    }

    public ProjectFormat withVariables(Obj changed) {
        return new ProjectFormat(id, levels, libraries, changed, saved);
    }

    public ProjectFormat withSaved(List<String> changed) {
        return new ProjectFormat(id, levels, libraries, variables, List.copyOf(changed));
    }

    /** An edit of the project file's document, which keeps its keys in their order. */
    public static Edit edit(UnaryOperator<ProjectFormat> change) {
        return document -> {
            Obj json = document.content().json();
            return document.withContent(
                    document.content().withJson(change.apply(read(json)).storedIn(json)));
        };
    }

    public Obj toJson() {
        return storedIn(Obj.EMPTY.with("version", VERSION));
    }

    /** A file's JSON with these contents. A key that it lacks is added only if there is something to put there. */
    public Obj storedIn(Obj file) {
        Obj stored = file;
        Obj written = Records.write(this).asObj();
        for (String key : written.keys()) {
            Value value = written.get(key);
            if (!file.get(key).isNull() || !(value.equals(Arr.EMPTY) || value.equals(Obj.EMPTY))) {
                stored = stored.with(key, value);
            }
        }
        return stored;
    }
}
