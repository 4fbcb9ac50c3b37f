package dev.tickwire.ui;

import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Content;
import dev.tickwire.runtime.types.Catalog;
import org.jspecify.annotations.Nullable;

/** The latest index of a window's names. The checks, the panels and their tasks each start from it, on any thread. */
final class LatestUses {
    private volatile @Nullable Uses latest;

    Uses in(Content content, Catalog catalog) {
        Uses known = latest;
        Uses current = known == null ? Uses.of(content, catalog) : known.in(content, catalog);
        latest = current;
        return current;
    }
}
