package dev.tickwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Runs each benchmark in a JVM of its own, and gathers their lines in {@code target/bench.jsonl}. The arguments choose
 * among them by name.
 */
public final class Benchmarks {
    private static final String SMALL_HEAP = "-Xmx512m";
    private static final String LARGE_HEAP = "-Xmx3g";

    private record Bench(Class<?> main, String heap) {}

    private static final List<Bench> ALL = List.of(
            new Bench(CanvasBench.class, LARGE_HEAP),
            new Bench(PlayBench.class, LARGE_HEAP),
            new Bench(RuntimeBench.class, SMALL_HEAP),
            new Bench(LaunchBench.class, SMALL_HEAP),
            new Bench(TimelineBench.class, SMALL_HEAP),
            new Bench(PhysicsBench.class, SMALL_HEAP),
            new Bench(RecordingBench.class, LARGE_HEAP),
            new Bench(ExploreBench.class, SMALL_HEAP),
            new Bench(InspectorBench.class, SMALL_HEAP),
            new Bench(SceneBench.class, SMALL_HEAP),
            new Bench(UndoBench.class, SMALL_HEAP),
            new Bench(JobsBench.class, LARGE_HEAP),
            new Bench(ProjectBench.class, LARGE_HEAP),
            new Bench(ProjectWindowBench.class, LARGE_HEAP),
            new Bench(WindowBench.class, LARGE_HEAP));

    private Benchmarks() {}

    public static void main(String[] names) throws IOException {
        Process xvfb = System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null
                ? new ProcessBuilder(
                                "Xvfb",
                                "-displayfd",
                                "1",
                                "-screen",
                                "0",
                                "1600x900x24",
                                "-nolisten",
                                "tcp",
                                "-noreset")
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                : null;
        try (PrintWriter results = new PrintWriter(Files.newBufferedWriter(Path.of("target", "bench.jsonl")), true)) {
            Map<String, String> display = xvfb == null
                    ? Map.of()
                    : Map.of("DISPLAY", ":" + xvfb.inputReader(UTF_8).readLine());
            List<String> failed = new ArrayList<>();
            for (Bench bench : ALL) {
                String name = bench.main().getSimpleName();
                try {
                    if (names.length == 0 || List.of(names).contains(name)) {
                        System.out.println(name + " took "
                                + Math.round(Figures.millis(() -> run(bench, display, results)) / 1000) + " s");
                    }
                } catch (IllegalStateException failure) {
                    failed.add(name);
                }
            }
            if (!failed.isEmpty()) {
                throw new IllegalStateException("failed: " + failed);
            }
        } finally {
            if (xvfb != null) {
                xvfb.destroy();
            }
        }
    }

    private static void run(Bench bench, Map<String, String> display, PrintWriter results) {
        ProcessBuilder java = Commands.java(
                Commands.RUNTIME,
                List.of(
                        bench.heap(),
                        "-Dprism.order=sw",
                        "-cp",
                        System.getProperty("java.class.path"),
                        bench.main().getName()));
        java.environment().putAll(display);
        Commands.read(java, line -> {
            System.out.println(line);
            if (line.startsWith("{")) {
                results.println(line);
            }
        });
    }
}
