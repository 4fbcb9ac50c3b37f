package dev.tickwire.bench;

import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Value;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Times new processes of the built jar: the start of the editor against a bare JavaFX window, and {@code tickwire run}. */
public final class LaunchBench {
    private static final String JAR = Path.of("target", "tickwire.jar").toString();
    private static final Path PROBE = Commands.newFolder().resolve("probe.jar");
    private static final int STARTS = 3;
    private static final int FIRINGS = 300_000_000;

    private LaunchBench() {}

    /** @param options for the JVM */
    private record Start(String window, List<String> options, List<String> arguments) {
        Start with(String option) {
            return new Start(window, List.of(option), arguments);
        }

        double untilFirstFrame() {
            String classPath = JAR + File.pathSeparator + PROBE;
            List<String> command = Stream.of(
                            options,
                            List.of("-Xlog:disable", "-Dprism.order=sw", "-cp", classPath, FirstFrame.class.getName()),
                            arguments)
                    .flatMap(List::stream)
                    .toList();
            List<String> lines = new ArrayList<>();
            long start = System.currentTimeMillis();
            Commands.read(Commands.java(command), lines::add);
            return (double) (Long.parseLong(lines.get(0)) - start);
        }
    }

    public static void main(String[] arguments) throws IOException {
        packProbe();
        Path folder = Commands.newFolder();
        Path level = folder.resolve("level.json");
        DocumentFile.at(level).save(LevelShape.MANY_BLUEPRINTS.document(100));
        Start bare = new Start("bare", List.of(), List.of(FirstFrame.BARE));
        Start page = new Start("start page", List.of(), List.of(".start-page"));
        Start document = new Start("level", List.of(), List.of(".graph-viewport", level.toString()));
        Path archive = folder.resolve("tickwire.jsa");
        document.with("-XX:ArchiveClassesAtExit=" + archive).untilFirstFrame();
        String shared = "-XX:SharedArchiveFile=" + archive;
        List<Start> starts = List.of(bare, page, document, bare.with(shared), page.with(shared), document.with(shared));
        double[][] millis = new double[starts.size()][STARTS];
        for (int round = 0; round < STARTS; round++) {
            for (int i = 0; i < starts.size(); i++) {
                millis[i][round] = starts.get(i).untilFirstFrame();
            }
        }
        for (int i = 0; i < starts.size(); i++) {
            Figures.print(Figures.line("start")
                    .with("window", starts.get(i).window())
                    .with("classArchive", Value.of(!starts.get(i).options().isEmpty()))
                    .with("medianMs", Figures.median(millis[i]))
                    .with("timesBare", Figures.rounded(Figures.median(millis[i]) / Figures.median(millis[0]))));
        }
        Loads.SHAPES.forEach(LaunchBench::run);
    }

    /** A class archive can be made only if the class path has no folders. */
    private static void packProbe() throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(PROBE))) {
            for (Class<?> part : FirstFrame.class.getNestMembers()) {
                String name = part.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(name));
                try (InputStream bytes = part.getResourceAsStream("/" + name)) {
                    bytes.transferTo(jar);
                }
            }
        }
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
