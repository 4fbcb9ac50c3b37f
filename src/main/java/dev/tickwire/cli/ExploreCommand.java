package dev.tickwire.cli;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.export.FindingFiles;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.json.Json;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.explore.Budget;
import dev.tickwire.sim.explore.Exploration;
import dev.tickwire.sim.explore.Explorer;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire explore}. */
@Command(
        name = "explore",
        sortOptions = false,
        description = {
            "Playtest a level by keys alone, and report what can be reached and what breaks.",
            "It exits with 0 if the goal, when given, was reached, and no script error or failed Assert was found.%n"
        },
        footer = "%nExample:%n  tickwire explore cave.json --goal won --out findings")
final class ExploreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A level, or a project file to start in its first level.")
    Path file = Path.of("");

    @Option(
            names = "--goal",
            paramLabel = "EVENT",
            description = "The bus event to find a way to. Without it, each event that play causes is a finding.")
    @Nullable
    String goal;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "The longest that it takes. Default: " + Budget.USUAL_SECONDS + ", unless --ticks is given.")
    @Nullable
    Double seconds;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "About how many ticks it plays at most. Alone, it gives the same findings on any machine.")
    @Nullable
    Long ticks;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For the level's random numbers and the search. Default: " + Scenario.USUAL_SEED + ".")
    int seed = Scenario.USUAL_SEED;

    @Option(names = "--out", paramLabel = "DIR", description = "Write each finding here as a scenario.")
    @Nullable
    Path folder;

    @Option(
            names = "--replace",
            description = "With --out: replace a file that no earlier exploration of this level wrote.")
    boolean replace;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    public Integer call() {
        if ((seconds != null && !(seconds > 0)) || (ticks != null && ticks <= 0)) {
            throw wrongUsage("--seconds and --ticks must be more than 0");
        }
        Budget budget = new Budget(ticks, time());
        ContentFile level = ContentFile.toRun(file);
        CheckedLevel checked = runnable(file, level);
        if (checked == null) {
            return ExitStatus.FOUND;
        }
        Exploration exploration = Explorer.explore(checked.program(), goal, seed, budget, Explorer.Progress.NONE);
        exploration.levels().stream()
                .map(Exploration.Survey::program)
                .filter(entered -> !entered.level().equals(checked.program().level()))
                .forEach(this::tellErrors);
        FindingFiles files = folder == null ? null : new FindingFiles(folder, level.path());
        ExplorationReport report = new ExplorationReport(exploration, files);
        if (json) {
            out().println(Json.compact(report.toJson()));
        } else {
            report.lines().map(PlainText::of).forEach(out()::println);
        }
        out().flush();
        if (files != null) {
            files.write(exploration.findings(), replace);
        }
        return exploration.isFine() ? ExitStatus.FINE : ExitStatus.FOUND;
    }

    private @Nullable Duration time() {
        if (seconds == null) {
            return ticks == null ? Duration.ofSeconds(Budget.USUAL_SECONDS) : null;
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
