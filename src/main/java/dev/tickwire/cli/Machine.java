package dev.tickwire.cli;

import dev.tickwire.files.OperatingSystem;
import dev.tickwire.files.Version;
import java.util.Optional;

/** A system and a processor, as Java's {@code os.name} and {@code os.arch} name them. JavaFX has native libraries for each. */
public record Machine(String system, String processor) {
    /** Why this jar cannot open the editor here, and what to get; empty if it can. */
    public static Optional<String> obstacle() {
        return new Machine(System.getProperty("os.name"), System.getProperty("os.arch"))
                .obstacleFor(new Machine(Version.buildSystem(), Version.buildProcessor()));
    }

    /** The jar has room for one processor on each system. On the builder's own system that is the builder's; see pom.xml. */
    Optional<String> obstacleFor(Machine builder) {
        OperatingSystem kind = OperatingSystem.named(system);
        String held = switch (kind) {
            case WINDOWS, OTHER -> "amd64";
            case LINUX -> system.equals(builder.system) ? builder.processor : "amd64";
            case MAC -> system.equals(builder.system) ? builder.processor : "aarch64";
        };
        if (kind != OperatingSystem.OTHER && processor.equals(held)) {
            return Optional.empty();
        }
        String build = "build Tickwire on this machine, with mvn -DskipTests package.";
        String advice = switch (kind) {
            case WINDOWS -> "Get Tickwire's Windows zip, which has its own Java, or a Java for x64.";
            case MAC ->
                held.equals("aarch64")
                        ? "On Apple silicon, get a Java for aarch64.\nOn an Intel Mac, " + build
                        : "To get them, " + build;
            case LINUX -> "To get them, " + build + "\nThat takes a JDK for x64 or aarch64.";
            case OTHER -> "The editor needs Linux, Windows or macOS.";
        };
        return Optional.of(
                "This jar has no window libraries for " + system + " with a Java for " + processor + ".\n" + advice);
    }
}
