package dev.tickwire.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;

/**
 * Writes files so that all are wholly old or wholly new. Each is written in full beside its target and then renamed over
 * it, and if one rename fails, those before it are undone. Symbolic links are followed and permissions kept, but a file
 * is parted from its other hard links.
 */
public final class AtomicWrite {
    private static final int MOST_LINKS = 40;

    private AtomicWrite() {}

    private record Staged(Path named, Path target, Path draft) {
        /** Holds what the target held, for as long as a later rename could fail. */
        Path backup() {
            return draft.resolveSibling(draft.getFileName() + ".old.tmp");
        }
    }

    /** @throws FileProblem with the file left as it was */
    public static void write(Path file, String text) {
        write(Map.of(file, text));
    }

    /** @throws FileProblem with the file left as it was */
    public static void write(Path file, byte[] bytes) {
        write(List.of(file), unused -> bytes);
    }

    /** Writes in the map's order, and leaves alone a file that already holds its text. */
    public static void write(Map<Path, String> texts) {
        write(texts.keySet(), file -> Objects.requireNonNull(texts.get(file)).getBytes(UTF_8));
    }

    private static void write(Collection<Path> files, Function<Path, byte[]> bytesOf) {
        List<Staged> staged = new ArrayList<>();
        try {
            files.forEach(file -> stage(file, bytesOf.apply(file), staged));
            staged.stream().limit(Math.max(0, staged.size() - 1)).forEach(AtomicWrite::backUp);
            commit(staged);
        } finally {
            for (Staged file : staged) {
                file.draft().toFile().delete();
                file.backup().toFile().delete();
            }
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

    private static boolean holds(Path file, byte[] bytes) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        }
    }

    private static void stage(Path file, byte[] bytes, List<Staged> staged) {
        if (holds(file, bytes)) {
            return;
        }
        try {
            Path target = behindLinks(file);
            boolean exists = Files.exists(target);
            if (exists && !Files.isRegularFile(target)) {
                throw new FileProblem(file, "cannot be written: it is a folder or a device, not a file");
            }
            if (exists && isReadOnly(target)) {
                throw new FileProblem(file, "cannot be written: it is read-only");
            }
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path draft = target.resolveSibling(draftPrefix(target) + UUID.randomUUID() + ".tmp");
            staged.add(new Staged(file, target, draft));
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyPermissions(target, draft);
                }
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
        } catch (IOException failure) {
            throw FileProblem.of(file, "written", failure);
        }
    }

    private static void backUp(Staged file) {
        try {
            if (Files.isRegularFile(file.target())) {
                Files.copy(file.target(), file.backup(), StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException failure) {
            throw FileProblem.of(file.named(), "written", failure);
        }
    }

    private static void commit(List<Staged> files) {
        int done = 0;
        try {
            for (; done < files.size(); done++) {
                Files.move(files.get(done).draft(), files.get(done).target(), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            files.subList(0, done).forEach(AtomicWrite::undo);
            throw FileProblem.of(files.get(done).named(), "written", failure);
        }
    }

    private static void undo(Staged file) {
        try {
            if (Files.exists(file.backup())) {
                Files.move(file.backup(), file.target(), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.delete(file.target());
            }
        } catch (IOException failure) {
            throw FileProblem.of(file.named(), "put back after a failed write", failure);
        }
    }

    /** Unlike {@code toRealPath}, this also follows a link whose target does not exist yet. */
    private static Path behindLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** A rename would succeed all the same, and the superuser may write anything, so the mode is asked too. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null
                        && posix.readAttributes().permissions().stream()
                                .noneMatch(permission -> permission.name().endsWith("WRITE")));
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (posix == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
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
}
