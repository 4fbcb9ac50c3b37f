package dev.tickwire.files.merge;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How this very Tickwire is started from any folder. */
final class Launcher {
    private static final String MAIN_CLASS = "dev.tickwire.Main";

    private Launcher() {}

    /** The application image's own command, or else this Java with this jar or class path. */
    static List<String> command() {
        String image = System.getProperty("jpackage.app-path");
        if (image != null) {
            return List.of(image);
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return classPath.contains(File.pathSeparator)
                ? List.of(java, "-cp", classPath, MAIN_CLASS)
                : List.of(java, "-jar", classPath);
    }
}
