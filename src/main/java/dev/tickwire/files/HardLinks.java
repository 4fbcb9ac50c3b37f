package dev.tickwire.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file with several names. A rename would part it from the others, so it is the one kind that is written in place. */
final class HardLinks {
    private HardLinks() {}

    static boolean exist(Path file) throws IOException {
        return Files.exists(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("unix")
                && (int) Files.getAttribute(file, "unix:nlink") > 1;
    }

    /** Takes any room that it needs first, so that a full disk leaves the old bytes whole. */
    static void overwrite(Path file, byte[] bytes) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rwd")) {
            int kept = (int) Math.min(open.length(), bytes.length);
            try {
                open.seek(kept);
                open.write(bytes, kept, bytes.length - kept);
            } catch (IOException noRoom) {
                open.setLength(kept);
                throw noRoom;
            }
            open.seek(0);
            open.write(bytes, 0, kept);
            open.setLength(bytes.length);
        }
    }
}
