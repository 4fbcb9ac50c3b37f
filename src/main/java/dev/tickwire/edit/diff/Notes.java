package dev.tickwire.edit.diff;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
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

    /** A value, cut short if it is long. */
    String brief(Value value) {
        return ObjectDiff.excerpt(wording.value("", value), 0);
    }

    ObjectDiff between(Obj before, Obj after) {
        return new ObjectDiff(this, "", before, after);
    }

    void added(String what) {
        changes.add(new Change(Change.Kind.ADDED, subject, prefix + "added " + what, place));
    }

    void removed(String what) {
        changes.add(new Change(Change.Kind.REMOVED, subject, prefix + "removed " + what, place));
    }

    /** @param text null for no change */
    void changed(@Nullable String text) {
        if (text != null) {
            changes.add(new Change(Change.Kind.CHANGED, subject, prefix + text, place));
        }
    }

    /** Whether {@code comparison} noted anything. */
    boolean found(Runnable comparison) {
        int before = changes.size();
        comparison.run();
        return changes.size() > before;
    }
}
