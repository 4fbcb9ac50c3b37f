package dev.tickwire.files;

import java.util.ResourceBundle;

/** Which Tickwire this is. */
public final class Version {
    private Version() {}

    public static String current() {
        return fact("version");
    }

    /** The {@code os.name} of the Java that built it. */
    public static String buildSystem() {
        return fact("system");
    }

    /** The {@code os.arch} of the Java that built it. */
    public static String buildProcessor() {
        return fact("processor");
    }

    private static String fact(String key) {
        return ResourceBundle.getBundle("dev.tickwire.files.version").getString(key);
    }
}
