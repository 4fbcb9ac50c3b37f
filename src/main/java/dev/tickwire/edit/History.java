package dev.tickwire.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A document with its undo and redo steps. This is the one place where edits are applied. Steps hold whole documents,
 * which share all that an edit left alone. Not thread-safe; the documents that it gives out are.
 */
@SuppressWarnings("ReferenceEquality") // Any other document, even an equal one, means a change.
public final class History {
    /** The oldest step is forgotten beyond this many. */
    public static final int MOST_STEPS = 1000;

    /** Or sooner, once the steps hold about this many bytes, as when each of them moves thousands of nodes. */
    private static final long MOST_BYTES = 256L << 20;

    /**
     * What an edit made of a document, and about how many bytes it takes to keep both.
     *
     * @param effect what the step did beyond the document, which whoever undoes it has to take back
     */
    public record Step(
            String label,
            Document before,
            Document after,
            Intent intent,
            @Nullable Effect effect,
            long bytes) {
        /**
         * Does all the work of an edit, on any thread.
         *
         * @throws EditRefused as the edit does
         */
        public static Step of(String label, Document before, Edit edit) {
            Document after = edit.apply(before);
            return after.equals(before)
                    ? new Step(label, before, before, Intent.NONE, null, 0)
                    : new Step(
                            label,
                            before,
                            new Document(after.content(), after.layout()),
                            after.intent(),
                            null,
                            Footprint.ofChange(before, after));
        }

        private boolean changes() {
            return before != after || effect != null;
        }

        private Step map(UnaryOperator<Document> change) {
            return new Step(label, change.apply(before), change.apply(after), intent, effect, bytes);
        }

        private Step reversed() {
            return new Step(
                    label,
                    after,
                    before,
                    intent.reversed(),
                    effect == null ? null : new Effect(effect.takeBack(), effect.make()),
                    bytes);
        }
    }

    /** A change to another file, such as the game's types, which is written at once and not when the document is saved. */
    public record Effect(Runnable make, Runnable takeBack) {}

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
        Step step = Step.of(label, document, edit);
        return take(step) && step.changes();
    }

    /**
     * Like {@link #apply}, for a step that was worked out beforehand.
     *
     * @return false if it does not start from the very document that is current
     */
    public boolean take(Step step) {
        if (step.before() != document || !step.changes()) {
            return step.before() == document;
        }
        past.push(step);
        long bytes = past.stream().mapToLong(Step::bytes).sum();
        while (past.size() > MOST_STEPS || (bytes > mostBytes && past.size() > 1)) {
            bytes -= past.removeLast().bytes();
        }
        future.clear();
        document = step.after();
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
                steps.addLast(steps.removeFirst().map(version -> settled.computeIfAbsent(version, edit::apply)));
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

    /** @return the step that led back, which is the reverse of the latest; null if there was none */
    public @Nullable Step undo() {
        return cross(past, future);
    }

    public @Nullable Step redo() {
        return cross(future, past);
    }

    private @Nullable Step cross(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(step.reversed());
            document = step.before();
        }
        return step == null ? null : to.getFirst();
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
