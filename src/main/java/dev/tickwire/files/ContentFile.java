package dev.tickwire.files;

import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.Program;
import java.nio.file.Path;

/**
 * A level or a lone blueprint as read from {@code NAME.json}, without its layout.
 *
 * @param source its text, which knows duplicate keys and the line of each path
 */
public record ContentFile(Path path, JsonSource source, Content content) {
    /** @throws FileProblem if it is unreadable, not JSON, or neither a level nor a blueprint */
    public static ContentFile read(Path path) {
        JsonSource source = JsonFiles.read(path);
        return new ContentFile(path, source, JsonFiles.interpret(path, source, ContentFile::contentOf));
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
     * Ready to run, with the types declared beside or above it.
     *
     * @throws LoadRefused where the engine would fail the load
     */
    public Program program() {
        return Program.of(levelName(), content, TypesFile.catalogFor(path));
    }

    private static String whatItIs(Value json) {
        if (!(json instanceof Obj object)) {
            return "; it is " + Values.describe(json);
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
