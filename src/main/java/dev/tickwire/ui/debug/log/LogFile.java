package dev.tickwire.ui.debug.log;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.FileProblem;
import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Choosers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves the run up to the tick on show as the lines that {@code tickwire run --json} prints. */
public final class LogFile {
    private static final int MOST_CHARACTERS = 64 << 20;

    private LogFile() {}

    public static void save(Editing editing, Shell shell, Debugger debugger) {
        Optional<Path> chosen = Choosers.fileToWrite(editing, shell, "Save log as JSON Lines", "JSON Lines", ".jsonl");
        if (chosen.isPresent()) {
            Take take = debugger.take().getValue();
            debugger.recorded((program, scenario) -> shell.tasks()
                    .run(
                            "Saving the log",
                            () -> take == null
                                    ? write(program, scenario, chosen.get())
                                    : write(
                                            tracer -> new Replay(take).playUpTo(scenario.ticks(), tracer),
                                            chosen.get()),
                            file -> shell.notifyStatus(
                                    "Saved ticks 0 to " + scenario.ticks() + " in " + file.getFileName())));
        }
    }

    static Path write(Program program, Scenario scenario, Path file) {
        return write(tracer -> scenario.play(program, scenario.ticks(), tracer), file);
    }

    private static Path write(Consumer<Tracer> run, Path file) {
        StringBuilder text = new StringBuilder();
        Consumer<Obj> append = line -> {
            if (text.append(Json.compact(line)).append('\n').length() > MOST_CHARACTERS) {
                throw new FileProblem(
                        file, "would pass 64 MB. Save the run as a scenario, and stream it with tickwire run --json");
            }
        };
        run.accept(new LineTracer(append, warning -> {}, false));
        AtomicWrite.write(file, text.toString());
        return file;
    }
}
