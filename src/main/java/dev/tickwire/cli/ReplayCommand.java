package dev.tickwire.cli;

import dev.tickwire.files.RecordingFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.recording.Playtest;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire replay}. */
@Command(
        name = "replay",
        sortOptions = false,
        description = {
            "Print what happened in a recording of the real game.",
            "The recording holds its levels, so no other file is read. A damaged one is replayed as far as it is whole.%n"
        },
        footer = {"%nExample:%n  tickwire replay bug.recording.json --nodes"})
final class ReplayCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A recording, plain or gzipped, of a game that was exported with --debug.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Print one JSON object a line.")
    boolean json;

    @Option(names = "--nodes", description = "Also print each input pin that fires.")
    boolean nodes;

    private boolean whole = true;
    /** Whether the last take has been played as far as it was read. */
    private boolean atEnd;

    @Override
    public Integer call() {
        Playtest playtest = RecordingFile.read(file);
        long errors = 0;
        try {
            int lastTick = 0;
            for (Take take : playtest.takes()) {
                if (playtest.takes().size() > 1) {
                    tell("The game loaded " + take.program().level() + ".");
                }
                RunPrinter printer = new RunPrinter(out(), json ? Json::compact : ReadableLine::of);
                lastTick = replay(take, printer);
                errors += printer.errors();
                if (!json && lastTick >= 0) {
                    tell(printer.summary("Replayed", lastTick, "nothing happened"));
                }
            }
            if (atEnd && playtest.damage() != null) {
                stopped(lastTick, playtest.damage());
            } else if (atEnd && playtest.full()) {
                tell(file + ": warning: the recording was full after tick " + lastTick
                        + ", and the game went on without it");
            }
        } catch (RunPrinter.OutputClosed closed) {
            err().println("The replay stopped early: its output can no longer be written.");
            return ExitStatus.UNUSABLE;
        }
        return !whole ? ExitStatus.UNUSABLE : errors > 0 ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    /** Prints only the ticks that did what the game's did, and gives the last of them. */
    private int replay(Take take, RunPrinter printer) {
        Replay replay = new Replay(take);
        atEnd = false;
        List<Obj> lines = new ArrayList<>();
        Tracer tracer = new LineTracer(lines::add, warning -> tell(file + ": warning: " + warning.message()), nodes);
        while (replay.hasNext()) {
            replay.tick(List.of(), tracer);
            String fault = replay.fault();
            if (fault != null) {
                stopped(replay.lastTick() - 1, "in tick " + replay.lastTick() + ", " + fault);
                return replay.lastTick() - 1;
            }
            lines.forEach(printer);
            lines.clear();
        }
        atEnd = true;
        return replay.run().tick();
    }

    private void stopped(int lastTick, String reason) {
        whole = false;
        tell(file + ": the replay stopped " + (lastTick < 0 ? "at once" : "after tick " + lastTick) + ": " + reason);
    }

    private void tell(String message) {
        out().flush();
        err().println(PlainText.of(message));
    }
}
