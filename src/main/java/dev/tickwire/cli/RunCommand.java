package dev.tickwire.cli;

import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.json.Json;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire run}. */
@Command(
        name = "run",
        sortOptions = false,
        description = {
            "Run a project, level or blueprint in the simulator and print what happens.",
            "It runs tick 0, which loads, and ticks 1 to N at 60 a second. Whatever the engine would load runs, problems or not. Its errors and warnings go to standard error.%n"
        },
        footer = {"%nExample:%n  tickwire run door.json --scenario door.scenario.json --json"})
final class RunCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A project file, a level or a lone blueprint.")
    Path file = Path.of("");

    @Option(
            names = "--scenario",
            paramLabel = "S",
            description =
                    "Inputs, seed and length of the run. Its expectations are ignored, and so is its level, except as the one in which a project starts.")
    @Nullable
    Path scenarioFile;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "The last tick to run. Default: the scenario's, or " + Scenario.USUAL_TICKS + ".")
    @Nullable
    Integer ticks;

    @Option(names = "--json", description = "Print one JSON object a line.")
    boolean json;

    @Option(names = "--nodes", description = "Also print each input pin that fires.")
    boolean nodes;

    private final Set<String> warned = new HashSet<>();

    @Override
    public Integer call() {
        if (ticks != null && ticks < 0) {
            throw wrongUsage("--ticks must be 0 or more, not " + ticks);
        }
        ContentFile level = ContentFile.toRun(start());
        reportsProjectErrors(file);
        Scenario scenario = scenarioFile == null ? Scenario.IDLE : JsonFiles.read(scenarioFile, Scenario::read);
        CheckedLevel checked = runnable(file, level);
        if (checked == null) {
            return ExitStatus.FOUND;
        }
        int lastTick = ticks == null ? scenario.ticks() : ticks;
        RunPrinter printer = new RunPrinter(out(), json ? Json::compact : ReadableLine::of);
        Set<String> visited = new HashSet<>(Set.of(checked.program().level()));
        try {
            scenario.play(
                    checked.program(),
                    lastTick,
                    new LineTracer(printer, warning -> warn(warning.message()), nodes),
                    simulation -> {
                        Program now = simulation.program();
                        if (visited.add(now.level())) {
                            out().flush();
                            tellErrors(now);
                        }
                    });
        } catch (RunPrinter.OutputClosed closed) {
            err().println("The run stopped early: its output can no longer be written.");
            return ExitStatus.UNUSABLE;
        }
        if (!json) {
            err().println(printer.summary("Ran", lastTick, "nothing happened; a scenario can supply inputs"));
        }
        return printer.errors() > 0 ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    /** A project starts in the scenario's level, if that is one of its own. */
    private Path start() {
        ProjectFile.Listed named = scenarioFile != null && ProjectFile.isOne(file)
                ? ProjectFile.read(file).find(ScenarioFiles.levelOf(scenarioFile))
                : null;
        return named == null ? file : named.path();
    }

    /** Tells each once, as some come in every tick. */
    private void warn(String message) {
        if (warned.add(message)) {
            out().flush();
            err().println(PlainText.of(file + ": warning: " + message));
        }
    }
}
