package dev.tickwire.check;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An edit that mends a problem, with the words for its button and its undo step. */
public record Fix(String label, Edit edit) {

    /**
     * Makes several fixes, given in the order of their problems. It starts with the last, so that removing an item does not
     * move the others, and passes over any that no longer applies. Nodes are deleted at the end, all at once. An interrupt stops it early.
     */
    public static Edit all(List<Fix> fixes) {
        List<Edit> edits = new ArrayList<>();
        List<Deletion> deletions = new ArrayList<>();
        for (Fix fix : fixes) {
            if (fix.edit() instanceof Deletion deletion) {
                deletions.add(deletion);
            } else {
                edits.add(fix.edit());
            }
        }
        Collections.reverse(edits);
        edits.addAll(Deletion.merged(deletions));
        return original -> {
            Document document = original;
            for (int i = 0; i < edits.size() && !Thread.currentThread().isInterrupted(); i++) {
                document = attempt(edits.get(i), document);
            }
            return document;
        };
    }

    private static Document attempt(Edit edit, Document document) {
        try {
            return edit.apply(document);
        } catch (EditRefused overtaken) {
            return document;
        }
    }
}
