package dev.tickwire.ui.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells of a change to some files once it has lasted from one poll to the next, so that a file is not read while it is
 * being written. Polling is used because watch services miss changes on network drives and behind links.
 */
final class Watch {
    private List<String> reported = List.of();
    private List<String> previous = List.of();

    boolean hasSettledOnAChange(Path... files) {
        List<String> now = Stream.of(files).map(Watch::stamp).toList();
        boolean settled = now.equals(previous) && !now.equals(reported);
        previous = now;
        reported = settled ? now : reported;
        return settled;
    }

    /** The files as they are now are no change. */
    void accept(Path... files) {
        reported = Stream.of(files).map(Watch::stamp).toList();
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException absent) {
            return "";
        }
    }
}
