package dev.tickwire.bench;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.LoadedProject;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Times the commands on a project of 100 levels of 1,000 nodes, each of which uses a library's blueprint too. */
public final class ProjectBench {
    private static final int LEVELS = 100;
    private static final int NODES = 1000;
    private static final int REPEATS = 5;

    private ProjectBench() {}

    public static void main(String[] unused) {
        for (LevelShape shape : List.of(LevelShape.MANY_BLUEPRINTS, LevelShape.LONG_WIRES)) {
            Path project = write(shape);
            Path out = Commands.newFolder();
            List<String> check = List.of(
                    "-cp", System.getProperty("java.class.path"), "dev.tickwire.Main", "check", project.toString());
            time(
                    shape,
                    "check, in a new process",
                    () -> Commands.read(Commands.java(Commands.RUNTIME, check), line -> {}));
            time(shape, "check", () -> Commands.run(0, "check", project));
            time(
                    shape,
                    "read the first level",
                    () -> LoadedProject.open(project).firstLevel());
            time(shape, "export", () -> Commands.run(0, "export", project, "--out", out));
        }
    }

    /** @return the project file */
    static Path write(LevelShape shape) {
        Path folder = Commands.newFolder();
        Blueprint shared = LevelShape.CHAIN.document(NODES / 10).content().blueprintOrEmpty(LevelShape.MAIN);
        DocumentFile.at(folder.resolve("library.json")).save(Document.of(Level.EMPTY.withBlueprint("shared", shared)));
        Document document = shape.document(NODES);
        Level level = document.content().asLevel();
        Document user = document.withContent(
                level.withSettings(level.settings().withVariables(Obj.EMPTY).withBlueprint("shared")));
        List<String> levels =
                IntStream.range(0, LEVELS).mapToObj(i -> "level" + i + ".json").toList();
        levels.forEach(name -> DocumentFile.at(folder.resolve(name)).save(user));
        return ProjectFile.at(folder)
                .save(ProjectFormat.EMPTY
                        .withLevels(levels)
                        .withLibraries(List.of("library.json"))
                        .withVariables(Obj.EMPTY.with("score", 0)))
                .path();
    }

    private static void time(LevelShape shape, String job, Runnable work) {
        double[] millis = IntStream.range(0, REPEATS)
                .mapToDouble(i -> Figures.millis(work))
                .toArray();
        Figures.print(Figures.line("project")
                .with("shape", shape.label())
                .with("job", job)
                .with("medianMs", Figures.rounded(Figures.median(millis))));
    }
}
