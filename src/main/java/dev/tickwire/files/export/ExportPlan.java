package dev.tickwire.files.export;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ChangedOnDisk;
import dev.tickwire.files.Fingerprint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
     * Something that would be lost, and so needs the user's consent.
     *
     * @param mark equals one of an earlier plan's {@link #marks} if that export wrote it
     */
    public record Replacement(String what, Fingerprint mark) {}

    private final List<Write> writes = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Replacement> replacements = new ArrayList<>();
    private final Set<Fingerprint> marks = new LinkedHashSet<>();
    private String gameLines = "";

    ExportPlan() {}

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

    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    public List<Replacement> replacements() {
        return Collections.unmodifiableList(replacements);
    }

    /** Stands for the files, blueprints and binding that this export leaves behind. */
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
        Map<Path, String> texts = new LinkedHashMap<>();
        for (Write write : writes) {
            ChangedOnDisk.check(write.path(), write.before(), write.text());
            texts.put(write.path(), write.text());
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

    /** Notes that {@code after} takes the place of {@code before}, which is absent if the place is free. */
    void put(String what, Fingerprint before, Fingerprint after) {
        marks.add(after);
        if (!before.equals(Fingerprint.ABSENT) && !before.equals(after)) {
            replacements.add(new Replacement(what, before));
        }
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

    void note(String note) {
        notes.add(note);
    }

    void loadWith(String lines) {
        gameLines = lines;
    }
}
