package dev.tickwire.files;

import java.util.Objects;

/** Which Tickwire this is. */
public final class Version {
    private Version() {}

    /** The version in the jar's manifest. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(development build)");
    }
}
