package dev.tickwire.ui.level.commands;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.BlueprintEdits;

/** What is about to be bound: a blueprint of the level, one that binding will add, or a node type. */
record Bindable(Kind kind, String name) {
    enum Kind {
        BLUEPRINT,
        NEW_BLUEPRINT,
        NODE
    }

    Edit boundBy(BindingEdits edits, BindingEdits.Existing existing) {
        return switch (kind) {
            case BLUEPRINT -> edits.bind(name, existing);
            case NEW_BLUEPRINT -> BlueprintEdits.add(name, edits.catalog()).then(edits.bind(name, existing));
            case NODE -> edits.bindNode(name, existing);
        };
    }
}
