package dev.tickwire.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Command lines for a second Java process with the tests' classes and settings. */
public final class ChildJvm {
    private static final List<String> INHERITED = List.of(
            "tickwire.home",
            "glass.platform",
            "monocle.platform",
            "headless.geometry",
            "prism.order",
            "java.awt.headless");

    private ChildJvm() {}

    public static List<String> command(String heap, Class<?> main, Object... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path")));
        INHERITED.stream()
                .filter(name -> System.getProperty(name) != null)
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.add(main.getName());
        Stream.of(args).map(String::valueOf).forEach(command::add);
        return command;
    }

    /** Its standard error is merged into its output. */
    public static Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }
}
