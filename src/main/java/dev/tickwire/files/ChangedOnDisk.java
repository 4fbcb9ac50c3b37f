package dev.tickwire.files;

import java.nio.file.Path;

/** A write that would overwrite what somebody else wrote since the file was read. */
public final class ChangedOnDisk extends FileProblem {
    private ChangedOnDisk(Path file) {
        super(file, "another program has changed it since it was read");
    }

    /** Throws unless the file is as {@code known}, or writing {@code text} to it would lose nothing. */
    public static void check(Path file, Fingerprint known, String text) {
        Fingerprint now = Fingerprint.of(file);
        if (!now.equals(known) && !now.equals(Fingerprint.ABSENT) && !now.equals(Fingerprint.of(text))) {
            throw new ChangedOnDisk(file);
        }
    }
}
