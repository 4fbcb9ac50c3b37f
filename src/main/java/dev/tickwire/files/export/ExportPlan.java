package dev.tickwire.files.export;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.export.Receipts.Slot;
import dev.tickwire.model.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an export would write, and all that the user should know first. */
public final class ExportPlan {
    /** A kind of thing that the user is told, the gravest first. */
    public enum Remark {
        /** Why the export is refused. */
        ERROR,
        /** What would be lost, since no earlier export of the same source wrote it. It needs the user's consent. */
        REPLACEMENT,
        /** What the blueprint has in its own level, and will not have where it goes. */
        LACK,
        /** What changes inside the target level. */
        CHANGE,
        NOTE
    }

    private final ExportTarget target;
    private final Receipts receipts;
    private final List<FileWrite> writes = new ArrayList<>();
    private final ListMultimap<Remark, String> remarks = ArrayListMultimap.create();
    private String gameLines = "";

    /**
     * Works the export out, and writes nothing.
     *
     * @throws FileProblem if a file cannot be read, or lacks the blueprint or entity that is named
     */
    public ExportPlan(ExportSource source, ExportTarget target, @Nullable LastExport last) {
        this(target, last);
        if (target instanceof ExportTarget.IntoLevel into) {
            new LevelMerge(source, into, this).run();
        } else if (target instanceof ExportTarget.JsonFile json) {
            new Copies(source.linkedFor(Project.NONE), this).ofBlueprint(json.blueprint(), json.path());
        } else {
            new Copies(source, this).ofFile(target.path());
        }
        mentionReceipts();
    }

    /** The same for a whole project. */
    public ExportPlan(ProjectSource source, ExportTarget.WholeProject target, @Nullable LastExport last) {
        this(target, last);
        new ProjectCopy(source, target.path(), this).run();
        mentionReceipts();
    }

    private ExportPlan(ExportTarget target, @Nullable LastExport last) {
        this.target = target;
        Path folder = target.blueprint() == null ? target.path() : target.path().resolveSibling("");
        receipts = new Receipts(
                folder,
                last == null ? List.of() : last.marksAt(target),
                unusable -> say(
                        Remark.REPLACEMENT, "the unusable record of earlier exports (" + unusable.getMessage() + ")"));
    }

    private void mentionReceipts() {
        if (receipts.isFirst()) {
            say(
                    Remark.NOTE,
                    "A record of this export goes into " + Receipts.FILE_NAME
                            + " there. Keep it with the exported files.");
        }
    }

    /** The exported file comes first. */
    public List<FileWrite> writes() {
        return List.copyOf(writes);
    }

    public List<String> remarks(Remark kind) {
        return List.copyOf(remarks.get(kind));
    }

    public boolean has(Remark kind) {
        return remarks.containsKey(kind);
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
    public LastExport write() {
        if (has(Remark.ERROR)) {
            throw new IllegalStateException("a refused export cannot be written");
        }
        // The level goes in after what it needs, since a game may be watching the folder.
        List<FileWrite> ordered = new ArrayList<>(Lists.reverse(writes));
        ordered.addAll(receipts.write());
        FileWrite.all(ordered);
        return new LastExport(target, receipts.marks());
    }

    Receipts receipts() {
        return receipts;
    }

    void say(Remark kind, String text) {
        remarks.put(kind, text);
    }

    void loadWith(String lines) {
        gameLines = lines;
    }

    void add(FileWrite write) {
        writes.add(write);
    }

    /**
     * Adds a file that the export writes whole.
     *
     * @param dispensable tells of an old text, for which there is no receipt, whether replacing it loses nothing
     */
    void addWhole(Slot slot, String text, Predicate<String> dispensable) {
        Fingerprint before = Fingerprint.of(slot.file());
        add(new FileWrite(slot.file(), text, before));
        try {
            String old = JsonFiles.text(slot.file());
            before = markOf(!receipts.hasAnyFor(slot) && dispensable.test(old) ? text : old);
        } catch (FileProblem absentOrNoText) {
            // Its bytes stand for it.
        }
        fill(slot, "the file " + slot.file(), before, markOf(text));
    }

    /** Git may change the line ends of a file that it checks out. */
    static Fingerprint markOf(String text) {
        return Fingerprint.of(text.replace("\r\n", "\n"));
    }

    /** Notes that {@code after} takes the place of {@code before}, which is absent if the slot is free. */
    void fill(Slot slot, String what, Fingerprint before, Fingerprint after) {
        if (!before.equals(after) && !receipts.mayFill(slot, before)) {
            say(Remark.REPLACEMENT, what);
        }
        receipts.add(slot, after);
    }
}
