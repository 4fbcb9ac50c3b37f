package dev.tickwire.files.export;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.export.Receipts.Receipt;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an export would write, what it would replace, and what stands in its way. */
public final class ExportPlan {
    /** What becomes of a file. */
    public enum Effect {
        NEW,
        CHANGED,
        UNCHANGED
    }

    /** @param before what is at {@code path} now */
    public record Write(Path path, String text, Fingerprint before, Effect effect) {}

    /**
     * A place that an export fills: a file, or a part of one.
     *
     * @param source the file that it is filled from; null for an untitled document
     */
    record Slot(Path file, String part, @Nullable Path source) {}

    private final Path folder;
    private final Set<Fingerprint> lastMarks;
    private final Receipts earlier;
    private final List<Receipt> receipts = new ArrayList<>();
    private final List<Write> writes = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> lacks = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> replacements = new ArrayList<>();
    private final Set<Fingerprint> marks = new LinkedHashSet<>();
    private String gameLines = "";

    /** @param lastMarks the {@link #marks} of the document's last export to this target */
    ExportPlan(Path folder, Set<Fingerprint> lastMarks) {
        this.folder = folder;
        this.lastMarks = lastMarks;
        earlier = receiptsNow(replacements);
    }

    private Receipts receiptsNow(List<String> lost) {
        try {
            return Receipts.in(folder);
        } catch (FileProblem unusable) {
            lost.add("the unusable record of earlier exports (" + unusable.getMessage() + ")");
            return new Receipts(List.of());
        }
    }

    public List<Write> writes() {
        return Collections.unmodifiableList(writes);
    }

    /** What changes inside the target level, in words. */
    public List<String> changes() {
        return Collections.unmodifiableList(changes);
    }

    /** Why it is refused; empty if it is not. */
    public List<String> errors() {
        return Collections.unmodifiableList(errors);
    }

    /** What the blueprint has in its own level, and will not have where it goes. */
    public List<String> lacks() {
        return Collections.unmodifiableList(lacks);
    }

    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    /** What would be lost, since no earlier export of the same source wrote it. It needs the user's consent. */
    public List<String> replacements() {
        return Collections.unmodifiableList(replacements);
    }

    /** Stands for all that this export leaves behind. */
    public Set<Fingerprint> marks() {
        return Collections.unmodifiableSet(marks);
    }

    /** The JavaScript that loads the result in the game; empty for a lone blueprint. */
    public String gameLines() {
        return gameLines;
    }

    /**
     * Writes it, replacements included: asking is the caller's.
     *
     * @throws FileProblem if writing fails or a file has changed since planning, with every file left as it was
     */
    public void write() {
        if (!errors.isEmpty()) {
            throw new IllegalStateException("a refused export cannot be written");
        }
        // The level goes in after what it needs, since a game may be watching the folder.
        Map<Path, String> texts = new LinkedHashMap<>();
        for (int i = writes.size() - 1; i >= 0; i--) {
            Write write = writes.get(i);
            ChangedOnDisk.check(write.path(), write.before(), write.text());
            texts.put(write.path(), write.text());
        }
        if (!receipts.isEmpty()) {
            texts.put(
                    folder.resolve(Receipts.FILE_NAME),
                    receiptsNow(new ArrayList<>()).textWith(receipts));
        }
        AtomicWrite.write(texts);
    }

    Write add(Path path, String text, Fingerprint before) {
        Effect effect = before.equals(Fingerprint.ABSENT)
                ? Effect.NEW
                : before.equals(Fingerprint.of(text)) ? Effect.UNCHANGED : Effect.CHANGED;
        Write write = new Write(path, text, before, effect);
        writes.add(write);
        return write;
    }

    /**
     * Adds a file that the export writes whole.
     *
     * @param dispensable tells of an old text, for which there is no receipt, whether replacing it loses nothing
     */
    void addWhole(Slot slot, String text, Predicate<String> dispensable) {
        Fingerprint before = add(slot.file(), text, Fingerprint.of(slot.file())).before();
        Fingerprint after = markOf(text);
        try {
            String old = JsonFiles.text(slot.file());
            boolean unrecorded = earlier.like(receipt(slot, after)).findAny().isEmpty();
            before = unrecorded && dispensable.test(old) ? after : markOf(old);
        } catch (FileProblem absentOrNoText) {
            // Its bytes stand for it.
        }
        fill(slot, "the file " + slot.file(), before, after);
    }

    /** Git may change the line ends of a file that it checks out. */
    private static Fingerprint markOf(String text) {
        return Fingerprint.of(text.replace("\r\n", "\n"));
    }

    /** Notes that {@code after} takes the place of {@code before}, which is absent if the slot is free. */
    void fill(Slot slot, String what, Fingerprint before, Fingerprint after) {
        if (!before.equals(after) && !mayFill(slot, before)) {
            replacements.add(what);
        }
        keep(slot, after);
    }

    /** Notes what the export leaves in a slot, so that the next one may replace it. */
    void keep(Slot slot, Fingerprint left) {
        marks.add(left);
        if (slot.source() != null) {
            receipts.add(receipt(slot, left));
        }
    }

    /** Whether the slot is free, or still holds what an earlier export of the same source put there. */
    boolean mayFill(Slot slot, Fingerprint held) {
        Receipt wanted = receipt(slot, held);
        return held.equals(Fingerprint.ABSENT)
                || lastMarks.contains(held)
                || (slot.source() != null
                        && earlier.like(wanted)
                                .anyMatch(old -> old.digest().equals(held.digest())
                                        && Receipts.isSameSource(folder, old.source(), wanted.source())));
    }

    private Receipt receipt(Slot slot, Fingerprint held) {
        return new Receipt(
                String.valueOf(slot.file().getFileName()),
                slot.part(),
                slot.source() == null ? "" : FileNames.seenFrom(folder, slot.source()),
                held.digest());
    }

    void change(String change) {
        changes.add(change);
    }

    void refuse(String error) {
        errors.add(error);
    }

    static String describe(Problem error, PlaceNames places) {
        return places.of(error.place()) + ": " + error.message();
    }

    void lack(String lack) {
        lacks.add(lack);
    }

    void note(String note) {
        notes.add(note);
    }

    void loadWith(String lines) {
        gameLines = lines;
    }
}
