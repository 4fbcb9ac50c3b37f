package dev.tickwire.bench;

import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times new processes of the built jar: the start of the editor against a bare JavaFX window, and {@code tickwire run}. */
public final class LaunchBench {
    private static final String JAR = Path.of("target", "tickwire.jar").toString();
    private static final int STARTS = 5;
    private static final int FIRINGS = 300_000_000;

    private LaunchBench() {}

    public static void main(String[] arguments) {
        Map<String, List<String>> windows = new LinkedHashMap<>();
        windows.put("bare", List.of(FirstFrame.BARE));
        windows.put("start page", List.of(".start-page"));
        windows.put("sample", List.of(".graph-viewport", "samples/damage-cascade.json"));
        Map<String, double[]> millis = new HashMap<>();
        for (int round = 0; round < STARTS; round++) {
            for (var window : windows.entrySet()) {
                millis.computeIfAbsent(window.getKey(), name -> new double[STARTS])[round] =
                        untilFirstFrame(window.getValue());
            }
        }
        windows.keySet()
                .forEach(name -> Figures.print(Figures.line("start")
                        .with("window", name)
                        .with("medianMs", Figures.median(millis.get(name)))
                        .with(
                                "timesBare",
                                Figures.rounded(
                                        Figures.median(millis.get(name)) / Figures.median(millis.get("bare"))))));
        Loads.SHAPES.forEach(LaunchBench::run);
    }

    private static double untilFirstFrame(List<String> arguments) {
        String classPath = JAR
                + File.pathSeparator
                + FirstFrame.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath();
        ProcessBuilder java = Commands.java(Stream.concat(
                        Stream.of("-Dprism.order=sw", "-cp", classPath, FirstFrame.class.getName()), arguments.stream())
                .toList());
        List<String> lines = new ArrayList<>();
        long start = System.currentTimeMillis();
        Commands.read(java, lines::add);
        return (double) (Long.parseLong(lines.get(0)) - start);
    }

    /** The rate covers the whole process: starting Java, reading the file, and code that is not yet compiled. */
    private static void run(String shape) {
        Blueprint graph = Loads.shape(shape).build();
        Path file = Commands.newFolder().resolve("graph.json");
        JsonFiles.write(file, graph.json());
        String ticks = String.valueOf(FIRINGS / graph.links().size());
        double millis = Figures.millis(() -> Commands.read(
                Commands.java(List.of("-jar", JAR, "run", file.toString(), "--json", "--ticks", ticks)), line -> {
                    throw new IllegalStateException("the run should be silent: " + line);
                }));
        Figures.print(Figures.line("run")
                .with("shape", shape)
                .with("processMs", Math.rint(millis))
                .with("firingsPerSecond", Math.rint(FIRINGS / millis * 1000)));
    }
}
