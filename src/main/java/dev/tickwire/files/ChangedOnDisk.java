package dev.tickwire.files;

import java.nio.file.Path;

/** A save that would overwrite what somebody else wrote since the file was read. */
public final class ChangedOnDisk extends FileProblem {
    ChangedOnDisk(Path file) {
        super(file, "was changed by another program since it was opened");
    }
}
