package dev.tickwire.bench;

import dev.tickwire.SampleFiles;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.RecordingFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.pack.Recording;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.recording.Take;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/**
 * What recording ten minutes of the sample platformer costs: in a frame under Node, which must be on the {@code PATH}, on disk, and
 * to open. Given the path of a recording, it opens that, and with a second argument it does so in a window.
 */
public final class RecordingBench {
    private static final String SAMPLE = "hill-run";
    private static final int TEN_MINUTES = 36_000;
    private static final int ROUNDS = 3;

    private RecordingBench() {}

    public static void main(String[] recordings) throws IOException {
        if (recordings.length > 1) {
            Ui.measureAtUsualPace(() -> show(Path.of(recordings[0])));
            return;
        }
        if (recordings.length > 0) {
            open(Path.of(recordings[0]));
            return;
        }
        Path folder = Commands.newFolder();
        Path play = Files.writeString(
                folder.resolve("play.json"), Json.compact(tenMinutes().toJson(Null.NULL)));
        Path recording = folder.resolve("ten.recording.json");
        double[] added = new double[ROUNDS];
        double[] frames = {};
        for (int i = 0; i < ROUNDS; i++) {
            double ordinary = mean(frames(play, "target/classes/pack/tickwire.js"));
            frames = frames(play, "target/classes/pack/debug/tickwire.js", recording.toString());
            added[i] = mean(frames) - ordinary;
        }
        Figures.print(Figures.spread(
                Figures.line("recording-frame").with("addedMs", Math.rint(1000 * Figures.median(added)) / 1000),
                frames));

        Path gzipped = folder.resolve("ten.recording.json.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzipped))) {
            Files.copy(recording, out);
        }
        Figures.print(Figures.line("recording-size")
                .with("bytes", (double) Files.size(recording))
                .with("gzippedBytes", (double) Files.size(gzipped)));

        timeInNewJvms("recording-open", gzipped.toString());
        JsonFiles.write(
                folder.resolve(SAMPLE + ".json"), SampleFiles.level(SAMPLE).json());
        timeInNewJvms("recording-window", gzipped.toString(), "window");
    }

    private static void timeInNewJvms(String bench, String... arguments) {
        ProcessBuilder opening = Commands.java(
                Commands.RUNTIME,
                List.of("-Xmx512m", "-cp", System.getProperty("java.class.path"), RecordingBench.class.getName()));
        opening.command().addAll(List.of(arguments));
        List<Value> times = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            Commands.read(opening, line -> times.add(Json.parse(line)));
        }
        Figures.print(times.get(0).asObj().keys().stream()
                .reduce(
                        Figures.line(bench),
                        (line, key) -> line.with(
                                key,
                                Figures.median(times.stream()
                                        .mapToDouble(each -> each.get(key).asNumber(0))
                                        .toArray())),
                        Obj::withAll));
    }

    /** The sample's own scenario over and over, with a restart after each round, at tick lengths of which no two are alike. */
    private static Recording tenMinutes() {
        Scenario once = SampleFiles.scenario(SAMPLE);
        Map<Integer, List<Step>> steps = new HashMap<>();
        for (int tick = 1; tick < TEN_MINUTES; tick++) {
            int within = tick % once.ticks();
            steps.put(tick, within == 0 ? List.of(new Step.Press("R"), new Step.Release("R")) : once.stepsAt(within));
        }
        Random jitter = new Random(1);
        return new Recording(
                Program.of(SAMPLE, SampleFiles.level(SAMPLE), Catalog.standard()),
                new Scenario(null, TEN_MINUTES, 1, true, steps, Arr.EMPTY),
                () -> 1000.0 / 60 + jitter.nextDouble(-1, 1));
    }

    private static double[] frames(Path play, String... packAndRecording) {
        ProcessBuilder node = new ProcessBuilder("node", "src/test/js/recording-bench.js", play.toString());
        node.command().addAll(List.of(packAndRecording));
        List<Value> millis = new ArrayList<>();
        Commands.read(
                node.redirectError(ProcessBuilder.Redirect.INHERIT),
                line -> millis.addAll(Json.parse(line).items()));
        return millis.stream().mapToDouble(each -> each.asNumber(0)).toArray();
    }

    private static double mean(double[] millis) {
        return Arrays.stream(millis).average().orElseThrow();
    }

    /** From the start page, with a level opened before: until the window shows the first tick, and until its timeline is whole. */
    private static void show(Path file) {
        Windows windows = Ui.onUi(() -> new Windows(Preferences.ofUser()));
        MainWindow first = Ui.onUi(windows::vacant);
        Ui.run(() -> first.files().open(file.resolveSibling(SAMPLE + ".json")));
        waitFor(() -> !first.session().editing().vacant().get()
                && first.session().shell().assembly().isDone()
                && first.session().editing().checks().areDone());
        MainWindow window = Ui.onUi(windows::vacant);
        waitFor(() -> window.stage().getScene().lookup(".start-page") != null);
        long start = System.nanoTime();
        Ui.run(() -> window.files().open(file));
        waitFor(() -> window.session().editing().recording() != null
                && window.debugger().moment().get().hasStarted());
        Obj line = Obj.EMPTY.with("firstTickMs", Math.rint((System.nanoTime() - start) / 1e6));
        waitFor(() -> window.debugger().moment().get().overview().horizon() >= TEN_MINUTES);
        Figures.print(line.with("wholeTimelineMs", Math.rint((System.nanoTime() - start) / 1e6)));
    }

    private static void waitFor(Supplier<Boolean> done) {
        while (!Ui.onUi(done)) {
            LockSupport.parkNanos(5_000_000);
        }
    }

    /** In a JVM that has done nothing else: until the first tick can be shown, and until the last can, with checkpoints for all. */
    private static void open(Path file) {
        long start = System.nanoTime();
        Take take = RecordingFile.read(file).takes().get(0);
        Timeline timeline = new Timeline(new Footage(take, false, ""), tick -> true);
        Obj line = Obj.EMPTY.with("ticks", take.size() - 1);
        for (int tick : new int[] {0, take.size() - 1}) {
            if (!timeline.goTo(RunPosition.endOf(tick))) {
                throw new IllegalStateException("the replay stopped before tick " + tick);
            }
            timeline.moment();
            line = line.with(tick == 0 ? "firstTickMs" : "lastTickMs", Math.rint((System.nanoTime() - start) / 1e6));
        }
        Figures.print(Figures.withHeap(line.with(
                "processorMs", Math.rint(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6))));
    }
}
