package dev.tickwire.files.export;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.json.Json;
import dev.tickwire.json.Records;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What exports have written in one folder, and from which sources. The record is kept in that folder, so that it holds
 * for a clone or a moved project too.
 */
final class Receipts {
    static final String FILE_NAME = ".tickwire-exports.json";
    private static final int VERSION = 1;

    /**
     * A place that an export fills.
     *
     * @param part what it is within the file; empty for the whole of it
     * @param source the file that it is filled from; null for an untitled document
     */
    record Slot(Path file, String part, @Nullable Path source) {
        /** Stands for a value in this part of the file; null is for none. */
        Fingerprint mark(@Nullable Value value) {
            return mark(part, value);
        }

        static Fingerprint mark(String name, @Nullable Value value) {
            return value == null ? Fingerprint.ABSENT : Fingerprint.of(Json.compact(Obj.of(name, value)));
        }
    }

    /** @param source as seen from the folder */
    private record Receipt(String file, String part, String source, Fingerprint digest) {
        Receipt {
            // A name that this system cannot use makes the record unusable when it is read, and not an export later.
            var unused = Path.of(source);
        }
    }

    private record Stored(List<Receipt> exports) {}

    private final Path folder;
    private final List<Fingerprint> lastMarks;
    private final List<Receipt> earlier;
    private final List<Receipt> fresh = new ArrayList<>();
    private final List<Fingerprint> marks = new ArrayList<>();
    private final Set<String> removed = new HashSet<>();

    /**
     * @param lastMarks the {@link #marks} of the document's last export to the same target
     * @param onUnusable hears why the folder's record cannot be read, which then counts as empty
     */
    Receipts(Path folder, List<Fingerprint> lastMarks, Consumer<FileProblem> onUnusable) {
        this.folder = folder;
        this.lastMarks = lastMarks;
        earlier = read(onUnusable);
    }

    private List<Receipt> read(Consumer<FileProblem> onUnusable) {
        Path file = folder.resolve(FILE_NAME);
        try {
            return Files.exists(file)
                    ? JsonFiles.read(file, json -> Records.readFile(json, Stored.class, VERSION)).exports
                    : List.of();
        } catch (FileProblem unusable) {
            onUnusable.accept(unusable);
            return List.of();
        }
    }

    /** Whether the slot is free, or still holds what an earlier export of the same source put there. */
    boolean mayFill(Slot slot, Fingerprint held) {
        return held.equals(Fingerprint.ABSENT)
                || lastMarks.contains(held)
                || of(slot).anyMatch(old -> old.digest.equals(held) && slot.source != null && isFrom(old, slot.source));
    }

    /** Whether this export starts the folder's record. */
    boolean isFirst() {
        return earlier.isEmpty() && !fresh.isEmpty();
    }

    boolean hasAnyFor(Slot slot) {
        return of(slot).findAny().isPresent();
    }

    private Stream<Receipt> of(Slot slot) {
        String name = String.valueOf(slot.file.getFileName());
        return earlier.stream().filter(old -> old.file.equals(name) && old.part.equals(slot.part));
    }

    /** A source that is gone has moved, if a file of its name in a folder of its folder's name is exported instead. */
    private boolean isFrom(Receipt old, Path source) {
        Path now = FileNames.absolute(source);
        Path then = FileNames.absolute(folder.resolve(old.source));
        Path tail = now.subpath(Math.max(0, now.getNameCount() - 2), now.getNameCount());
        return then.equals(now) || (Files.exists(then) ? FileNames.isSameFile(then, now) : then.endsWith(tail));
    }

    /** Notes what the export leaves in a slot, so that the next one may replace it. */
    void add(Slot slot, Fingerprint left) {
        marks.add(left);
        if (slot.source != null) {
            fresh.add(new Receipt(
                    String.valueOf(slot.file.getFileName()), slot.part, FileNames.seenFrom(folder, slot.source), left));
        }
    }

    /** Whether the file is wholly as some export left it. */
    boolean vouchFor(Path file, Fingerprint held) {
        return of(new Slot(file, "", null)).anyMatch(old -> old.digest.equals(held));
    }

    void forget(Path file) {
        removed.add(String.valueOf(file.getFileName()));
    }

    /** Stands for all that this export leaves behind. */
    List<Fingerprint> marks() {
        return List.copyOf(marks);
    }

    /** The record with this export's receipts. It is read again, as another export may have added its own meanwhile. */
    List<FileWrite> write() {
        Map<String, Receipt> all = new TreeMap<>();
        Stream.concat(read(toldAlready -> {}).stream(), fresh.stream())
                .filter(each -> !removed.contains(each.file))
                .forEach(each -> all.put(String.join("\n", each.file, each.part, each.source), each));
        String text = JsonFiles.textOf(Records.writeFile(new Stored(List.copyOf(all.values())), VERSION), null);
        Path file = folder.resolve(FILE_NAME);
        return fresh.isEmpty() ? List.of() : List.of(new FileWrite(file, text, Fingerprint.of(file)));
    }
}
