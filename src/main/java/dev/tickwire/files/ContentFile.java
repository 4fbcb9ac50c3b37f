package dev.tickwire.files;

import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A level or a lone blueprint as read from {@code NAME.json}, without its layout.
 *
 * @param source its text, which knows duplicate keys and the line of each path
 */
public record ContentFile(Path path, JsonSource source, Content content) {
    /**
     * Reads it as part of the project that lists it, if one does.
     *
     * @throws FileProblem if it is unreadable, not JSON, or neither a level nor a blueprint, or the project file is broken
     */
    public static ContentFile read(Path path) {
        return read(path, LoadedProject.seenFrom(path));
    }

    /** The same, except that a project file stands for its first level. */
    public static ContentFile toRun(Path path) {
        return ProjectFile.isOne(path) ? LoadedProject.open(path).firstLevel() : read(path);
    }

    /** The same with what it sees of its project given. */
    public static ContentFile read(Path path, Project project) {
        JsonSource source = JsonFiles.read(path);
        return new ContentFile(path, source, JsonFiles.interpret(path, source, json -> contentOf(json, project)));
    }

    /** As much of a project as reading one of its levels or libraries depends on, for whoever supplies the rest later. */
    public static Project inAnyProject(boolean asLibrary) {
        return new Project(List.of(""), Map.of(), Obj.EMPTY, List.of(), asLibrary);
    }

    /** @throws FormatException if it is not what the project takes it for */
    public static Content contentOf(Value json, Project project) {
        boolean isBareLibrary = project.ofLibrary()
                && json instanceof Obj object
                && !object.has("entities")
                && (object.isEmpty() || object.has("blueprints"));
        Content content = isBareLibrary ? new Level(json.asObj()) : contentOf(json);
        if (content instanceof Blueprint && !project.equals(Project.NONE)) {
            throw new FormatException("", "this is a lone blueprint, but a project lists only levels and libraries");
        }
        return content.within(project);
    }

    /** @throws FormatException if it is neither a level nor a blueprint */
    public static Content contentOf(Value json) {
        Obj object = json.asObj();
        String list = object.has("entities") ? "entities" : "nodes";
        if (object.get(list) instanceof Arr) {
            return object.has("entities") ? new Level(object) : new Blueprint(object);
        }
        boolean likeTypes = object.has("classes") || object.has("events") || object.has("version");
        if (object.has("entities") || (object.has("nodes") && !likeTypes)) {
            throw FormatException.expected(list, "a list", object.get(list));
        }
        String neither = "this is neither a level (an object with \"entities\") nor a blueprint (one with \"nodes\")";
        throw new FormatException("", neither + whatItIs(json));
    }

    /** The name under which it runs and is checked. */
    public String levelName() {
        return Program.nameFor(FileNames.stem(path), content);
    }

    /**
     * Ready to run, with the types declared beside or above it, and able to go to the project's other levels.
     *
     * @throws LoadRefused where the engine would fail the load
     */
    public Program program() {
        Program own = programAlone();
        LoadedProject project = content.project().levels().isEmpty() ? null : LoadedProject.around(path);
        ProjectFile.Listed entry = project == null ? null : project.find(path);
        if (project == null || entry == null || entry.isLibrary()) {
            return own;
        }
        Function<String, Program> planner = name -> {
            try {
                return name.equals(entry.name()) ? own : project.level(name).programAlone();
            } catch (FileProblem unreadable) {
                throw new LoadRefused(String.valueOf(unreadable.getMessage()));
            }
        };
        return new GameLevels(project.project().levels(), planner).program(entry.name());
    }

    private Program programAlone() {
        return Program.of(levelName(), content, TypesFile.catalogFor(path));
    }

    private static String whatItIs(Value json) {
        if (!(json instanceof Obj object)) {
            return "; it is " + Values.describe(json);
        }
        if (object.has("levels")) {
            return "; it looks like a project file, which must be called " + ProjectFile.NAME;
        }
        if (object.has("steps") || object.has("expect") || object.has("level")) {
            return "; it looks like a scenario";
        }
        if (object.has("version") && object.has("blueprints")) {
            return "; it looks like a layout file, which opens with its level";
        }
        return object.has("classes") || object.has("nodes") ? "; it looks like a types file" : "";
    }
}
