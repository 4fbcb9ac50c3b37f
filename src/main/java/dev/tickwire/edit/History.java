package dev.tickwire.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A document with its undo and redo steps. This is the one place where edits are applied. Steps hold whole documents,
 * which share all that an edit left alone. Not thread-safe; the documents that it gives out are.
 */
public final class History {
    /** The oldest step is forgotten beyond this many. */
    public static final int MOST_STEPS = 1000;

    /** Or sooner, once the steps hold about this many bytes, as when each of them moves thousands of nodes. */
    private static final long MOST_BYTES = 256L << 20;

    /** @param other the document on the far side of the step */
    private record Step(String label, Document other, long bytes) {
        Step to(Document document) {
            return new Step(label, document, bytes);
        }
    }

    private final long mostBytes;

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private Document document;
    private @Nullable Document saved;

    /** Starts with a document that counts as saved. */
    public History(Document opened) {
        this(opened, MOST_BYTES);
    }

    History(Document opened, long mostBytes) {
        this.mostBytes = mostBytes;
        document = opened;
        saved = opened;
    }

    public Document document() {
        return document;
    }

    /**
     * Makes the edit one step, unless it changes nothing.
     *
     * @return whether the document changed
     * @throws EditRefused as the edit does, with everything left as it was
     */
    public boolean apply(String label, Edit edit) {
        Document changed = edit.apply(document);
        if (changed.equals(document)) {
            return false;
        }
        past.push(new Step(label, document, Footprint.ofChange(document, changed)));
        long bytes = past.stream().mapToLong(Step::bytes).sum();
        while (past.size() > MOST_STEPS || (bytes > mostBytes && past.size() > 1)) {
            bytes -= past.removeLast().bytes();
        }
        future.clear();
        document = changed;
        return true;
    }

    /**
     * Makes an edit as if it had been in the file all along: it is no step, no modification, and undo does not take it
     * back. This is for the positions that a graph gets on opening. The edit must suit every document in the history.
     */
    public void settle(Edit edit) {
        IdentityHashMap<Document, Document> settled = new IdentityHashMap<>();
        document = settled.computeIfAbsent(document, edit::apply);
        saved = saved == null ? null : settled.computeIfAbsent(saved, edit::apply);
        for (Deque<Step> steps : List.of(past, future)) {
            for (int left = steps.size(); left > 0; left--) {
                Step step = steps.removeFirst();
                steps.addLast(step.to(settled.computeIfAbsent(step.other(), edit::apply)));
            }
        }
    }

    /** The label of the step that undo would take back; null if there is none. */
    public @Nullable String undoLabel() {
        return past.isEmpty() ? null : past.getFirst().label();
    }

    public @Nullable String redoLabel() {
        return future.isEmpty() ? null : future.getFirst().label();
    }

    /** @return whether there was a step to take back */
    public boolean undo() {
        return cross(past, future);
    }

    public boolean redo() {
        return cross(future, past);
    }

    private boolean cross(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(step.to(document));
            document = step.other();
        }
        return step != null;
    }

    /** Whether the document differs from what was saved, however it came to be as it is. */
    public boolean isModified() {
        return !document.equals(saved);
    }

    /** What is on disk; null for recovered work that has no saved form. */
    public @Nullable Document saved() {
        return saved;
    }

    /** Records what is now on disk. The user may have edited on while it was written. */
    public void markSaved(@Nullable Document written) {
        saved = written;
    }
}
