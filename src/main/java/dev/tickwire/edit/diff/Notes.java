package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the changes of one subject and place are written down. */
record Notes(
        List<Change> changes,
        Wording wording,
        String subject,
        @Nullable Place place,
        String prefix) {
    Notes(Wording wording) {
        this(new ArrayList<>(), wording, "file", null, "");
    }

    Notes about(String other, @Nullable Place at) {
        return new Notes(changes, wording, other, at, "");
    }

    Notes at(@Nullable Place other) {
        return new Notes(changes, wording, subject, other, prefix);
    }

    /** Notes whose texts start by naming a part of the subject. */
    Notes within(String part) {
        return new Notes(changes, wording, subject, place, prefix + part + ": ");
    }

    void added(String what) {
        note(Change.Kind.ADDED, "added " + what);
    }

    void removed(String what) {
        note(Change.Kind.REMOVED, "removed " + what);
    }

    void changed(String text) {
        note(Change.Kind.CHANGED, text);
    }

    /** Whether {@code comparison} noted anything. */
    boolean found(Runnable comparison) {
        int before = changes.size();
        comparison.run();
        return changes.size() > before;
    }

    private void note(Change.Kind kind, String text) {
        changes.add(new Change(kind, subject, prefix + text, place));
    }
}
