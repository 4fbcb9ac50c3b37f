package dev.tickwire.edit.graph;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import java.util.Set;

/** An edit that makes new items, which are known beforehand so that they can be selected. */
public record Addition(Edit edit, Set<Item> items) implements Edit {

    /** One that has no items, and is refused when it is applied. */
    public static Addition refused(String reason) {
        return new Addition(
                document -> {
                    throw new EditRefused(reason);
                },
                Set.of());
    }

    @Override
    public Document apply(Document document) {
        return edit.apply(document);
    }

    /** The first new item: the only one, for a single node, terminal or comment. */
    public Item item() {
        return items.iterator().next();
    }
}
