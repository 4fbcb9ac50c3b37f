package dev.tickwire.files.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Our nodes for the game: whether a level needs them, their files, and the lines that load them. */
final class GamePack {
    static final String SCRIPT = "tickwire.js";
    private static final String TYPES = "tickwire.d.ts";

    private static final String ENGINE = "import * as gg from \"@gg-web-engine/core\";\n";
    private static final String INSTALL = "import { install } from \"./" + SCRIPT + "\";\n";

    private GamePack() {}

    /** The engine never builds an unbound blueprint, so only what is bound counts, and the level's settings. */
    static boolean isNeededBy(Level level, Catalog catalog) {
        boolean hasSettings = level.settings().json().toMap().values().stream()
                .anyMatch(setting -> !setting.isNull() && !setting.equals(Obj.EMPTY));
        return hasSettings
                || bindings(level)
                        .distinct()
                        .flatMap(json -> nodeTypes(Binding.of(json, level), level))
                        .anyMatch(type -> catalog.nodeType(type).origin() == Origin.TICKWIRE);
    }

    static Stream<Value> bindings(Level level) {
        return level.entitiesAndTemplates().stream().flatMap(entity -> entity.events().toMap().values().stream());
    }

    private static Stream<String> nodeTypes(Binding binding, Level level) {
        if (binding instanceof Binding.Graph graph) {
            return graph.in(level).nodes().stream().map(GraphNode::type);
        }
        return binding instanceof Binding.Inline inline ? Stream.of(inline.type()) : Stream.empty();
    }

    static void addTo(ExportPlan plan, Path folder) {
        for (String name : List.of(SCRIPT, TYPES)) {
            Path file = folder.resolve(name);
            try (InputStream in = GamePack.class.getResourceAsStream("/pack/" + name)) {
                if (in == null) {
                    throw new FileProblem(file, "is missing from this build of Tickwire; build it with mvn package");
                }
                plan.addWhole(
                        new Receipts.Slot(file, "", folder), new String(in.readAllBytes(), UTF_8), GamePack::isOurs);
            } catch (IOException failure) {
                throw FileProblem.of(file, "read", failure);
            }
        }
    }

    /** Copies a level's types file into the folder, and tells where the game finds it. */
    static Path addTypes(ExportPlan plan, Path level, Path folder) {
        Path types = TypesFile.pathFor(level);
        if (FileNames.isSameFile(types, folder.resolve(GameTypes.FILE_NAME))) {
            return folder.resolve(GameTypes.FILE_NAME);
        }
        // Between the level and the original, a copy under the same name would take the original's place.
        boolean between = FileNames.folderOf(level).startsWith(FileNames.absolute(folder))
                && FileNames.absolute(folder).startsWith(FileNames.folderOf(types));
        Path copy = folder.resolve(between ? "exported.types.json" : GameTypes.FILE_NAME);
        plan.addWhole(new Receipts.Slot(copy, "", types), JsonFiles.text(types), old -> false);
        return copy;
    }

    /** Tells a pack that some Tickwire wrote from a file of the game's that has its name. */
    private static boolean isOurs(String text) {
        return text.startsWith("/** Tickwire's nodes for gg-web-engine. */") || text.contains(" as Installation,");
    }

    /** The pack needs the game's types file if a class's event stands for a contact. */
    static boolean needsTypes(Catalog catalog) {
        return catalog.game().classes().stream()
                .flatMap(declared -> declared.ownEvents().stream())
                .anyMatch(event -> event.cause() != EntityClass.Cause.NONE);
    }

    /**
     * The JavaScript that loads a level, and steers its Player.
     *
     * @param types the types file, if the pack needs it
     */
    static String lines(Path file, Level level, boolean withPack, @Nullable Path types) {
        String name = Program.nameFor(FileNames.stem(file), level);
        String steering = steering(level, name);
        String engine = withPack || !steering.isEmpty() ? ENGINE : "";
        String load = "loadLevel(level, " + Json.quote(name) + ");\n" + steering;
        if (!withPack) {
            return engine + importJson("level", file, file) + "\nawait world.loader." + load;
        }
        return engine + INSTALL
                + importJson("level", file, file)
                + (types != null ? importJson("types", types, file) : "")
                + "\nconst tickwire = install(gg, world" + (types != null ? ", { types }" : "")
                + "); // once, after world.init()\nawait tickwire." + load;
    }

    /** The JavaScript that loads a project and follows its levels. */
    static String linesForProject(Path game, List<Level> levels) {
        String steering = levels.stream()
                .filter(level -> level.entities().stream()
                        .anyMatch(entity -> EngineClasses.of(entity).has(ClassTrait.STEERED)))
                .findFirst()
                .map(level ->
                        "// The keys steer each level's Player. The renderer is your game's.\nconst controller = new gg."
                                + controllerFor(level)
                                + "(world.keyboardInput, null, renderer);\nworld.addEntity(controller);\n")
                .orElse("");
        return ENGINE + INSTALL + importJson("game", game, game)
                + "\nconst tickwire = install(gg, world); // once, after world.init()\n" + steering
                + "await tickwire.loadProject(game" + (steering.isEmpty() ? "" : ", { controller }") + ");\n";
    }

    private static String controllerFor(Level level) {
        return Dimensions.isThreeD(level) ? "PlayerCharacterController" : "PlayerCharacterController2d";
    }

    /** The lines that give the keys to the level's first Player; none if it has no Player. */
    private static String steering(Level level, String levelName) {
        List<Entity> entities = level.entities();

        return IntStream.range(0, entities.size())
                .filter(index -> EngineClasses.of(entities.get(index)).has(ClassTrait.STEERED))
                .mapToObj(
                        index -> "\n// A Player has no input until it gets a controller. The renderer is your game's.\n"
                                + "const player = world.getEntityByName("
                                + Json.quote(entities.get(index).nameIn(levelName, index)) + ");\n"
                                + "world.addEntity(new gg." + controllerFor(level)
                                + "(world.keyboardInput, player, renderer));\n")
                .findFirst()
                .orElse("");
    }

    /** Paths are as seen from the exported level's folder. */
    private static String importJson(String variable, Path json, Path level) {
        String path = FileNames.seenFrom(FileNames.folderOf(level), json);
        return "import " + variable + " from " + Json.quote(path.startsWith("../") ? path : "./" + path)
                + " with { type: \"json\" };\n";
    }
}
