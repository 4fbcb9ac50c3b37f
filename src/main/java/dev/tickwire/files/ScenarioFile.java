package dev.tickwire.files;

import dev.tickwire.sim.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A scenario with the place that it was read from. */
public record ScenarioFile(Path path, Scenario scenario) {
    /** @throws FileProblem with the line and path of anything that is not as the format says */
    public static ScenarioFile read(Path path) {
        return new ScenarioFile(path, JsonFiles.read(path, Scenario::read));
    }

    public Path levelPath() {
        return levelPath(path, scenario.level());
    }

    /** The level that a scenario names, or else {@code NAME.json} beside {@code NAME.scenario.json}. */
    public static Path levelPath(Path scenario, @Nullable String level) {
        try {
            Path named = scenario.resolveSibling(
                    level != null ? level.replace('\\', '/') : FileNames.scenarioStem(scenario) + FileNames.JSON);
            // From a linked folder, ".." leads elsewhere than the path reads.
            return !Files.exists(named) || FileNames.isSameFile(named, named.normalize()) ? named : named.toRealPath();
        } catch (InvalidPathException invalid) {
            throw new FileProblem(scenario, "level: this is not a file name that the system accepts");
        } catch (IOException failure) {
            throw FileProblem.of(scenario, "read", failure);
        }
    }
}
