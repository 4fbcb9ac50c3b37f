package dev.tickwire.cli;

import dev.tickwire.check.Checker;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.ScenarioFile;
import dev.tickwire.json.Json;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire run}. */
@Command(
        name = "run",
        sortOptions = false,
        description = {
            "Run a level or blueprint in the simulator and print what happens.",
            "It runs tick 0, which loads, and ticks 1 to N at 60 a second. Whatever the engine would load runs, problems or not. Warnings go to standard error.%n"
        },
        footer = {"%nExample:%n  tickwire run door.json --scenario door.scenario.json --json"})
final class RunCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A level or a lone blueprint.")
    Path file = Path.of("");

    @Option(
            names = "--scenario",
            paramLabel = "S",
            description = "Inputs, seed and length of the run. Its level and expectations are ignored.")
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

    @Override
    public Integer call() {
        if (ticks != null && ticks < 0) {
            throw wrongUsage("--ticks must be 0 or more, not " + ticks);
        }
        ContentFile level = ContentFile.read(file);
        Scenario scenario = scenarioFile == null
                ? Scenario.IDLE
                : ScenarioFile.read(scenarioFile).scenario();
        level.source().duplicateKeys().forEach(key -> warn(key.position() + ": " + key.message()));
        Program program;
        try {
            program = level.program();
        } catch (LoadRefused refused) {
            err().println(PlainText.of(file + ": the level cannot be loaded: " + refused.getMessage()));
            return ExitStatus.FOUND;
        }
        int lastTick = ticks == null ? scenario.ticks() : ticks;
        RunPrinter printer = new RunPrinter(out(), json ? Json::compact : ReadableLine::of);
        try {
            scenario.play(program, lastTick, new LineTracer(printer, warning -> warn(warning.message()), nodes));
        } catch (RunPrinter.OutputClosed closed) {
            err().println("The run stopped early: its output can no longer be written.");
            return ExitStatus.UNUSABLE;
        }
        if (!json) {
            err().println(printer.summary(lastTick));
            mentionErrors(program);
        }
        return printer.errors() > 0 ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    /** The engine runs a wire to a misspelt pin without a word, and so does the simulator. */
    private void mentionErrors(Program program) {
        long errors = new Checker()
                .check(program.content(), program.catalog(), program.name()).stream()
                        .filter(Problem::isError)
                        .count();
        if (errors > 0) {
            warn("tickwire check finds " + Severity.ERROR.count(errors) + " in it");
        }
    }

    private void warn(String message) {
        out().flush();
        err().println(PlainText.of(file + ": warning: " + message));
    }
}
