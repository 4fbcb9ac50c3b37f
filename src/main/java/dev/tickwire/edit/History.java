package dev.tickwire.edit;

import com.google.common.collect.Maps;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Documents with their one line of undo and redo steps. This is the one place where edits are applied. Steps hold whole
 * documents, which share all that an edit left alone. Not thread-safe; the documents that it gives out are.
 *
 * @param <F> what tells the documents apart, such as their files
 */
@SuppressWarnings("ReferenceEquality") // Any other document, even an equal one, means a change.
public final class History<F> {
    /** The oldest step is forgotten beyond this many. */
    public static final int MOST_STEPS = 1000;

    /** Or sooner, once the steps hold about this many bytes, as when each of them moves thousands of nodes. */
    private static final long MOST_BYTES = 256L << 20;

    /**
     * What one command made of any number of documents.
     *
     * @param effect what the step did beyond them, which whoever undoes it has to take back
     */
    public record Step<F>(
            String label,
            Map<F, Revision> revisions,
            @Nullable Effect effect) {
        private long bytes() {
            return revisions.values().stream().mapToLong(Revision::bytes).sum();
        }

        private Step<F> with(Map<F, Revision> others) {
            return new Step<>(label, new LinkedHashMap<>(others), effect);
        }

        private Step<F> reversed() {
            return new Step<>(
                    label,
                    new LinkedHashMap<>(Maps.transformValues(revisions, Revision::reversed)),
                    effect == null ? null : new Effect(effect.takeBack(), effect.make()));
        }
    }

    /** A change to something that is no document, such as the game's types, which are written at once. */
    public record Effect(Runnable make, Runnable takeBack) {}

    private final long mostBytes;
    private final Deque<Step<F>> past = new ArrayDeque<>();
    private final Deque<Step<F>> future = new ArrayDeque<>();
    private final Map<F, Document> documents = new HashMap<>();
    private final Map<F, Document> saved = new HashMap<>();

    public History() {
        this(MOST_BYTES);
    }

    /** Starts with one document, which counts as saved. */
    public History(F file, Document opened) {
        this();
        open(file, opened);
    }

    History(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Takes in another document, which counts as saved. That is no step. */
    public void open(F file, Document opened) {
        documents.put(file, opened);
        saved.put(file, opened);
    }

    public Document document(F file) {
        return Objects.requireNonNull(documents.get(file), "the file is not open");
    }

    /**
     * Makes an edit of one document a step, unless it changes nothing.
     *
     * @return whether the document changed
     * @throws EditRefused as the edit does, with everything left as it was
     */
    public boolean apply(String label, F file, Edit edit) {
        Revision revision = Revision.of(document(file), edit);
        return take(new Step<>(label, Map.of(file, revision), null)) != null && revision.changes();
    }

    /**
     * Like {@link #apply}, for a step that was worked out beforehand.
     *
     * @return the step without the documents that it leaves alone; null if it does not start from the very ones that are current
     */
    public @Nullable Step<F> take(Step<F> offered) {
        if (offered.revisions.entrySet().stream()
                .anyMatch(each -> each.getValue().before() != documents.get(each.getKey()))) {
            return null;
        }
        Step<F> step = offered.with(Maps.filterValues(offered.revisions, Revision::changes));
        if (!step.revisions.isEmpty() || step.effect != null) {
            past.push(step);
            long bytes = past.stream().mapToLong(Step::bytes).sum();
            while (past.size() > MOST_STEPS || (bytes > mostBytes && past.size() > 1)) {
                bytes -= past.removeLast().bytes();
            }
            future.clear();
            arrive(step);
        }
        return step;
    }

    /**
     * Makes an edit as if it had been in the file all along: it is no step, no modification, and undo does not take it
     * back. This is for the positions that a graph gets on opening. The edit must suit every version of the document.
     */
    public void settle(F file, Edit edit) {
        IdentityHashMap<Document, Document> settled = new IdentityHashMap<>();
        UnaryOperator<Document> settling = version -> settled.computeIfAbsent(version, edit::apply);
        documents.put(file, settling.apply(document(file)));
        saved.computeIfPresent(file, (same, version) -> settling.apply(version));
        for (Deque<Step<F>> steps : List.of(past, future)) {
            steps.forEach(step -> step.revisions.computeIfPresent(file, (same, revision) -> revision.map(settling)));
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
    public @Nullable Step<F> undo() {
        return cross(past, future);
    }

    public @Nullable Step<F> redo() {
        return cross(future, past);
    }

    /** The documents that {@link #undo} would change, or else {@link #redo}. */
    public Set<F> touchedBy(boolean undo) {
        Step<F> next = (undo ? past : future).peek();
        return next == null ? Set.of() : Collections.unmodifiableSet(next.revisions.keySet());
    }

    private @Nullable Step<F> cross(Deque<Step<F>> from, Deque<Step<F>> to) {
        Step<F> step = from.poll();
        if (step == null) {
            return null;
        }
        to.push(step.reversed());
        arrive(to.getFirst());
        return to.getFirst();
    }

    private void arrive(Step<F> step) {
        step.revisions.forEach((file, revision) -> documents.put(file, revision.after()));
    }

    /** Whether a document differs from what was saved, however it came to be as it is. */
    public boolean isModified(F file) {
        return !document(file).equals(saved.get(file));
    }

    /** What is on disk; null for work that has no saved form. */
    public @Nullable Document saved(F file) {
        return saved.get(file);
    }

    /** Records what is now on disk. The user may have edited on while it was written. */
    public void markSaved(F file, @Nullable Document written) {
        saved.compute(file, (same, old) -> written);
    }
}
