package dev.tickwire.files;

import java.util.ResourceBundle;

/** Which Tickwire this is. */
public final class Version {
    private Version() {}

    public static String current() {
        return ResourceBundle.getBundle("dev.tickwire.files.version").getString("version");
    }
}
