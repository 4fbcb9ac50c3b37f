package dev.tickwire.edit;

import dev.tickwire.model.Content;

/** Everything that a user edits in one file: the engine's JSON, and how its graphs look. */
public record Document(Content content, Layout layout) {

    public static Document of(Content content) {
        return new Document(content, Layout.EMPTY);
    }

    public Document withContent(Content changed) {
        return new Document(changed, layout);
    }

    public Document withLayout(Layout changed) {
        return new Document(content, changed);
    }
}
