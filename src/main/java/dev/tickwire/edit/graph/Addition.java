package dev.tickwire.edit.graph;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import java.util.Set;

/** An edit that makes new items, which are known beforehand so that they can be selected. */
public record Addition(Edit edit, Set<Item> items) implements Edit {

    @Override
    public Document apply(Document document) {
        return edit.apply(document);
    }

    @Override
    public Addition then(Edit next) {
        return new Addition(edit.then(next), items);
    }

    /** The first new item: the only one, for a single node, terminal or comment. */
    public Item item() {
        return items.iterator().next();
    }
}
