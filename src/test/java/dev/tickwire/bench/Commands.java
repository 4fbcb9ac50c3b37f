package dev.tickwire.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.cli.Cli;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs {@code tickwire} commands, in this process or in a new one. */
final class Commands {
    /** The Java that runs the benchmarks. */
    static final Path RUNTIME = Path.of(System.getProperty("java.home"));

    private Commands() {}

    /** Fails unless the command ends with that status, so that a refusal is never taken for speed. */
    static void run(int status, Object... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        if (Cli.run(out, out, Stream.of(arguments).map(Object::toString).toArray(String[]::new)) != status) {
            throw new IllegalStateException(Arrays.toString(arguments) + ": "
                    + printed.toString().lines().limit(5).toList());
        }
    }

    /** Starts a JVM with a new, empty user folder. Its errors go to ours. */
    static ProcessBuilder java(Path runtime, List<String> arguments) {
        List<String> command =
                new ArrayList<>(List.of(runtime.resolve("bin/java").toString(), "-Dtickwire.home=" + newFolder()));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** Runs the process to its end, and hands over its lines as they come. */
    static void read(ProcessBuilder builder, Consumer<String> lines) {
        try {
            Process process = builder.start();
            process.inputReader(UTF_8).lines().forEach(lines);
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                throw new IllegalStateException("status " + status + " from "
                        + builder.command().get(builder.command().size() - 1));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Path newFolder() {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "bench").toAbsolutePath()), "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
