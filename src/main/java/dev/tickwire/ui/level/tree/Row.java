package dev.tickwire.ui.level.tree;

import dev.tickwire.ui.Selection;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/**
 * One line of the level's tree.
 *
 * @param name what it stands for; for an entity, its name in a run
 * @param index an entity's place in the level's list, else -1
 */
record Row(Kind kind, String name, int index, String label, String note, int depth, Fold fold, Feather icon) {
    enum Kind {
        LEVEL,
        SECTION,
        BLUEPRINT,
        VARIABLE,
        TEMPLATE,
        LIBRARY_BLUEPRINT,
        LIBRARY_TEMPLATE,
        ENTITY
    }

    enum Fold {
        LEAF,
        OPEN,
        CLOSED
    }

    /** Stays the same while the thing does, whatever its row shows. */
    record Key(Kind kind, String name) {}

    static Row leaf(Kind kind, String name, String note) {
        Feather icon = kind == Kind.BLUEPRINT || kind == Kind.LIBRARY_BLUEPRINT
                ? Feather.SHARE_2
                : kind == Kind.VARIABLE ? Feather.HASH : Feather.COPY;
        return new Row(kind, name, -1, name, note, 1, Fold.LEAF, icon);
    }

    Key key() {
        return new Key(kind, name);
    }

    Selection selection() {
        return switch (kind) {
            case LEVEL, VARIABLE -> Selection.LEVEL;
            case SECTION, LIBRARY_BLUEPRINT, LIBRARY_TEMPLATE -> Selection.NOTHING;
            case BLUEPRINT -> new Selection.OfBlueprint(name);
            case TEMPLATE -> new Selection.OfTemplate(name);
            case ENTITY -> new Selection.Entities(List.of(index));
        };
    }
}
