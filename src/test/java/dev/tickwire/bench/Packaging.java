package dev.tickwire.bench;

import dev.tickwire.Main;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The jar or the application image's runtime, started as a new process.
 *
 * @param probing the JVM's options that put this package beside Tickwire; the image sees no test class of another
 */
record Packaging(String name, Path runtime, List<String> running, List<String> probing) {
    private static final String JAR = Path.of("target", "tickwire.jar").toString();
    private static final String TESTS = Path.of("target", "test-classes").toString();

    static final List<Packaging> ALL = List.of(
            new Packaging(
                    "jar", Commands.RUNTIME, List.of("-jar", JAR), List.of("-cp", JAR + File.pathSeparator + TESTS)),
            new Packaging(
                    "image",
                    Path.of("target", "dist-work", "runtime"),
                    List.of("--module", "dev.tickwire/" + Main.class.getName()),
                    List.of("--add-modules", "dev.tickwire", "-cp", TESTS)));

    /** Runs a class of this package, rendering in software, and gives the lines that it prints. */
    List<String> probe(Class<?> main, String... arguments) {
        List<String> command = Stream.of(probing, List.of("-Dprism.order=sw", main.getName()), List.of(arguments))
                .flatMap(List::stream)
                .toList();
        List<String> lines = new ArrayList<>();
        Commands.read(Commands.java(runtime, command), lines::add);
        return lines;
    }

    double untilFirstFrame(String... arguments) {
        long start = System.currentTimeMillis();
        return (double) (Long.parseLong(probe(FirstFrame.class, arguments).get(0)) - start);
    }

    double untilDone(String... arguments) {
        ProcessBuilder java = Commands.java(
                runtime, Stream.concat(running.stream(), Stream.of(arguments)).toList());
        return Figures.millis(() -> Commands.read(java, line -> {}));
    }
}
