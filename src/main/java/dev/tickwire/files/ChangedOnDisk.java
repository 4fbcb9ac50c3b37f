package dev.tickwire.files;

import java.nio.file.Path;

/** A write that would overwrite what somebody else wrote since the file was read. */
public final class ChangedOnDisk extends FileProblem {
    ChangedOnDisk(Path file) {
        super(file, "another program has changed it since it was read");
    }
}
