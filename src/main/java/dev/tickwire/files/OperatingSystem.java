package dev.tickwire.files;

import java.util.stream.Stream;

/** The systems that Tickwire tells apart. */
public enum OperatingSystem {
    LINUX("Linux"),
    WINDOWS("Windows"),
    MAC("Mac"),
    OTHER("");

    private final String prefix;

    OperatingSystem(String prefix) {
        this.prefix = prefix;
    }

    public static OperatingSystem current() {
        return named(System.getProperty("os.name"));
    }

    /** @param name as Java's {@code os.name} gives it */
    public static OperatingSystem named(String name) {
        return Stream.of(values())
                .filter(system -> name.startsWith(system.prefix))
                .findFirst()
                .orElseThrow();
    }
}
