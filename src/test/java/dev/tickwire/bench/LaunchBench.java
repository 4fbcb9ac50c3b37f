package dev.tickwire.bench;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Times new processes of the jar and of the application image's runtime: the start of the editor against a bare JavaFX
 * window, a short command, and a long {@code tickwire run}.
 */
public final class LaunchBench {
    private static final int ROUNDS = 5;
    private static final int FIRINGS = 300_000_000;

    private LaunchBench() {}

    /** @param what the figure's line, without its times */
    private record Timing(Obj what, DoubleSupplier millis) {}

    public static void main(String[] arguments) {
        Path level = Commands.newFolder().resolve("level.json");
        DocumentFile.at(level).save(LevelShape.MANY_BLUEPRINTS.document(100));
        List<Timing> timings = new ArrayList<>();
        for (Packaging from : Packaging.ALL) {
            Obj start = Figures.line("start").with("from", from.name());
            timings.add(new Timing(start.with("of", "bare window"), () -> from.untilFirstFrame(FirstFrame.BARE)));
            timings.add(new Timing(start.with("of", "start page"), () -> from.untilFirstFrame(".start-page")));
            timings.add(new Timing(
                    start.with("of", "level"), () -> from.untilFirstFrame(".graph-viewport", level.toString())));
            timings.add(new Timing(
                    start.with("of", "last panel"), () -> from.untilFirstFrame(".bus-panel", level.toString())));
            timings.add(new Timing(start.with("of", "check"), () -> from.untilDone("check", level.toString())));
        }
        alternate(timings, ROUNDS);
        alternate(Loads.SHAPES.stream().flatMap(LaunchBench::runs).toList(), 3);
    }

    private static void alternate(List<Timing> timings, int rounds) {
        double[][] millis = new double[timings.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < timings.size(); i++) {
                millis[i][round] = timings.get(i).millis().getAsDouble();
            }
        }
        for (int i = 0; i < timings.size(); i++) {
            Obj line = timings.get(i).what().with("medianMs", Math.rint(Figures.median(millis[i])));
            Figures.print(
                    line.has("shape")
                            ? line.with("firingsPerSecond", Math.rint(FIRINGS / Figures.median(millis[i]) * 1000))
                            : line);
        }
    }

    /** The rate covers the whole process: starting Java, reading the file, and code that is not yet compiled. */
    private static Stream<Timing> runs(String shape) {
        Blueprint graph = Loads.shape(shape).build();
        Path file = Commands.newFolder().resolve("graph.json");
        JsonFiles.write(file, graph.json());
        String ticks = String.valueOf(FIRINGS / graph.links().size());
        return Packaging.ALL.stream()
                .map(from -> new Timing(
                        Figures.line("run").with("from", from.name()).with("shape", shape),
                        () -> from.untilDone("run", file.toString(), "--json", "--ticks", ticks)));
    }
}
