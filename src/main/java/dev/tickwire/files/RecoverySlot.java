package dev.tickwire.files;

import dev.tickwire.json.Json;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The place in the user's data folder for one document's unsaved work. Its owner holds a file lock, which the system
 * frees when the process dies, so a slot that can be locked was left by a crash.
 */
public final class RecoverySlot implements AutoCloseable {
    private static final String LOCK = ".lock";

    /** On POSIX, merely closing a second handle on a locked file frees the lock, so ours are never opened twice. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final RandomAccessFile lock;

    private RecoverySlot(Path file, RandomAccessFile lock) {
        this.file = file;
        this.lock = lock;
    }

    /** @throws FileProblem if the data folder cannot be written */
    public static RecoverySlot create() {
        Path file = folder().resolve(UUID.randomUUID() + FileNames.JSON);
        try {
            Files.createDirectories(folder());
            return Objects.requireNonNull(claim(file), "nobody else knows a fresh name");
        } catch (IOException failure) {
            throw FileProblem.of(folder(), "written", failure);
        }
    }

    /** Takes over every slot whose owner is gone. Close those that the user leaves for later. */
    public static List<RecoverySlot> abandoned() {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        List<RecoverySlot> slots = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder(), "*" + FileNames.JSON)) {
            for (Path file : files) {
                RecoverySlot slot = claim(file);
                if (slot != null && Files.exists(file)) {
                    slots.add(slot);
                } else if (slot != null) {
                    slot.close();
                }
            }
        } catch (IOException failure) {
            slots.forEach(RecoverySlot::close);
            throw FileProblem.of(folder(), "read", failure);
        }
        return slots;
    }

    private static Path folder() {
        return UserFolders.data().resolve("recovery");
    }

    private static @Nullable RecoverySlot claim(Path file) throws IOException {
        if (!HELD.add(file)) {
            return null;
        }
        RandomAccessFile lock = new RandomAccessFile(lockOf(file).toFile(), "rw");
        if (lock.getChannel().tryLock() != null) {
            return new RecoverySlot(file, lock);
        }
        lock.close();
        HELD.remove(file);
        return null;
    }

    private static Path lockOf(Path file) {
        return file.resolveSibling(FileNames.stem(file) + LOCK);
    }

    /** @throws FileProblem with the work that was kept before still in place */
    public void keep(UnsavedWork unsaved) {
        AtomicWrite.write(file, Json.compact(unsaved.toJson()));
    }

    /** @throws FileProblem if it is damaged or from a newer Tickwire */
    public UnsavedWork read() {
        return JsonFiles.read(file, UnsavedWork::read);
    }

    /** Deletes the work and gives the slot up. */
    public void discard() {
        try (this) {
            Files.deleteIfExists(file);
            AtomicWrite.sweep(file);
        } catch (IOException failure) {
            throw FileProblem.of(file, "deleted", failure);
        }
    }

    /** Gives the slot up. Work in it is offered at the next start. */
    @Override
    public void close() {
        try {
            lock.close();
            if (!Files.exists(file)) {
                Files.deleteIfExists(lockOf(file));
            }
        } catch (IOException failure) {
            throw FileProblem.of(lockOf(file), "closed", failure);
        } finally {
            HELD.remove(file);
        }
    }
}
