package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Writes files so that all are wholly old or wholly new. Each is written in full beside its target and then renamed over
 * it, and if one rename fails, those before it are undone. Symbolic links are followed and permissions kept, but a file
 * is parted from its other hard links.
 */
public final class AtomicWrite {
    private static final int MOST_LINKS = 40;

    private final Path named;
    private final byte[] bytes;
    private final Path target;
    private final Path draft;

    /** Holds what the target held, for as long as a later rename could fail. */
    private final Path backup;

    /** The folders above the target that this write has to make, the innermost first. */
    private final List<Path> newFolders;

    private AtomicWrite(Path named, byte[] bytes) {
        this.named = named;
        this.bytes = bytes;
        target = behindLinks(named);
        draft = target.resolveSibling(draftPrefix(target) + UUID.randomUUID() + ".tmp");
        backup = target.resolveSibling(draftPrefix(target) + UUID.randomUUID() + ".tmp");
        newFolders = Stream.iterate(
                        target.getParent(),
                        folder -> folder != null && Files.notExists(folder, NOFOLLOW_LINKS),
                        Path::getParent)
                .toList();
    }

    /** @throws FileProblem with the file left as it was */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** @throws FileProblem with the file left as it was */
    public static void write(Path file, byte[] bytes) {
        all(Map.of(file, bytes));
    }

    /** Writes in the map's order, and leaves alone a file that already holds its bytes. */
    static void all(Map<Path, byte[]> files) {
        List<AtomicWrite> writes = files.entrySet().stream()
                .map(file -> new AtomicWrite(file.getKey(), file.getValue()))
                .filter(write -> !Fingerprint.of(write.target).equals(Fingerprint.of(write.bytes)))
                .toList();
        List<AtomicWrite> done = new ArrayList<>();
        try {
            for (AtomicWrite write : writes) {
                FileProblem.attempt(write.named, "written", () -> write.prepare(writes.size() > 1));
            }
            for (AtomicWrite write : writes) {
                FileProblem.attempt(write.named, "written", () -> Files.move(write.draft, write.target, ATOMIC_MOVE));
                done.add(write);
            }
        } catch (FileProblem failure) {
            done.forEach(write -> FileProblem.attempt(write.named, "put back after a failed write", write::undo));
            throw failure;
        } finally {
            writes.forEach(AtomicWrite::tidy);
        }
    }

    /** A folder that holds anything, as after a write that succeeded, refuses to be deleted. */
    private void tidy() {
        Stream.of(draft, backup).forEach(file -> file.toFile().delete());
        newFolders.stream()
                .filter(Files::isDirectory)
                .forEach(folder -> folder.toFile().delete());
    }

    private void prepare(boolean undoably) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new IOException("it is a folder or a device, not a file");
        }
        if (!Files.isDirectory(target.resolveSibling(""))) {
            Files.createDirectories(target.resolveSibling(""));
        }
        Files.createFile(draft);
        if (exists) {
            takePermissions();
        }
        try (FileChannel written = FileChannel.open(Files.write(draft, bytes), StandardOpenOption.WRITE)) {
            written.force(true);
        }
        if (exists && undoably) {
            Files.copy(target, backup, COPY_ATTRIBUTES);
        }
    }

    private void undo() throws IOException {
        if (Files.exists(backup)) {
            Files.move(backup, target, ATOMIC_MOVE);
        } else {
            Files.delete(target);
        }
    }

    /** A rename would succeed on a read-only file, and the superuser may write anything, so the mode is asked too. */
    private void takePermissions() throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        PosixFileAttributes old = posix == null ? null : Files.readAttributes(target, PosixFileAttributes.class);
        if (!Files.isWritable(target)
                || (old != null
                        && !PosixFilePermissions.toString(old.permissions()).contains("w"))) {
            throw new IOException("it is read-only");
        }
        if (posix == null || old == null) {
            return;
        }
        if (!old.permissions().equals(posix.readAttributes().permissions())) {
            posix.setPermissions(old.permissions());
        }
        try {
            posix.setGroup(old.group());
            posix.setOwner(old.owner());
        } catch (IOException notOursToGive) {
            // Only the superuser may give a file away; for anyone else it becomes theirs, as in any editor.
        }
    }

    /** Deletes the drafts of a file that a killed process left beside it. */
    public static void sweep(Path file) throws IOException {
        Path target = behindLinks(file);
        try (DirectoryStream<Path> drafts =
                Files.newDirectoryStream(target.resolveSibling("."), draftPrefix(target) + "*.tmp")) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** The file's own name could be too long to add to. */
    private static String draftPrefix(Path target) {
        return ".tickwire-"
                + Integer.toHexString(String.valueOf(target.getFileName()).hashCode()) + "-";
    }

    /** Unlike {@code toRealPath}, this also follows a link whose target does not exist yet. */
    static Path behindLinks(Path file) {
        Path target = file.toAbsolutePath();
        try {
            for (int links = 0; Files.isSymbolicLink(target); links++) {
                if (links == MOST_LINKS) {
                    throw new IOException("its symbolic links form a loop");
                }
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
        } catch (IOException failure) {
            throw FileProblem.of(file, "written", failure);
        }
        return target;
    }
}
