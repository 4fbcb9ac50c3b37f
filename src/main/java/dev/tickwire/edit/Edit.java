package dev.tickwire.edit;

/** A change to a document. It shares what it leaves alone, and gives an equal document if there is nothing to do. */
@FunctionalInterface
public interface Edit {

    /** @throws EditRefused if the change is not possible, with the reason in the user's words */
    Document apply(Document document);

    default Edit then(Edit next) {
        return document -> next.apply(apply(document));
    }
}
