package dev.tickwire.files;

import dev.tickwire.sim.Scenario;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A scenario with the place that it was read from. */
public record ScenarioFile(Path path, Scenario scenario) {
    /** @throws FileProblem with the line and path of anything that is not as the format says */
    public static ScenarioFile read(Path path) {
        return new ScenarioFile(path, JsonFiles.read(path, Scenario::read));
    }

    /** The level that it names, or else {@code NAME.json} beside {@code NAME.scenario.json}. */
    public Path levelPath() {
        String level = scenario.level();
        try {
            return path.resolveSibling(
                    level != null ? level.replace('\\', '/') : FileNames.scenarioStem(path) + FileNames.JSON);
        } catch (InvalidPathException invalid) {
            throw new FileProblem(path, "level: this is not a file name that the system accepts");
        }
    }
}
