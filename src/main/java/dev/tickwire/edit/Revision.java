package dev.tickwire.edit;

import java.util.function.UnaryOperator;

/** What an edit made of one document, and about how many bytes it takes to keep both. */
public record Revision(Document before, Document after, Intent intent, long bytes) {
    /**
     * Does all the work of an edit, on any thread.
     *
     * @throws EditRefused as the edit does
     */
    public static Revision of(Document before, Edit edit) {
        Document after = edit.apply(before);
        return after.equals(before)
                ? new Revision(before, before, Intent.NONE, 0)
                : new Revision(before, after.unnoted(), after.intent(), Footprint.ofChange(before, after));
    }

    @SuppressWarnings("ReferenceEquality") // Any other document, even an equal one, means a change.
    boolean changes() {
        return before != after;
    }

    Revision map(UnaryOperator<Document> change) {
        return new Revision(change.apply(before), change.apply(after), intent, bytes);
    }

    Revision reversed() {
        return new Revision(after, before, intent.reversed(), bytes);
    }
}
