package dev.tickwire.check;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import java.util.List;

/** An edit that mends a problem, with the words for its button and its undo step. */
public record Fix(String label, Edit edit) {

    /**
     * Makes several fixes, given in the order of their problems. It starts with the last, so that removing an item does not
     * move the others, and passes over any that no longer applies. An interrupt stops it early.
     */
    public static Edit all(List<Fix> fixes) {
        return original -> {
            Document document = original;
            for (int i = fixes.size() - 1; i >= 0 && !Thread.currentThread().isInterrupted(); i--) {
                document = fixes.get(i).attempt(document);
            }
            return document;
        };
    }

    private Document attempt(Document document) {
        try {
            return edit.apply(document);
        } catch (EditRefused overtaken) {
            return document;
        }
    }
}
