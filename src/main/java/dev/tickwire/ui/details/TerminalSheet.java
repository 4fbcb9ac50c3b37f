package dev.tickwire.ui.details;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import java.util.List;
import javafx.scene.Node;

/** The name of one of a blueprint's inputs or outputs. */
final class TerminalSheet implements Sheet {
    private final Form form = new Form();

    TerminalSheet(GraphEditing editing, Item terminal) {
        boolean input = terminal.kind() == Item.Kind.INPUT;
        TextEntry name =
                new TextEntry("Name", terminal.id(), Completer.NONE, text -> rename(editing, terminal, text.strip()));
        name.setId("terminal-name");
        form.add(Views.text(input ? "Input" : "Output", "sheet-title"))
                .note(
                        input
                                ? "Where a value enters this blueprint. A bound event fires the input called \"in\", and a Subgraph node has a pin for each."
                                : "Where a value leaves this blueprint. A Subgraph node has a pin for each output.")
                .row("Name", name);
    }

    @Override
    public Node view() {
        return form;
    }

    private static void rename(GraphEditing editing, Item terminal, String name) {
        Item renamed = new Item(terminal.kind(), name);
        if (!editing.apply("Rename " + terminal.id(), graph -> TerminalEdits.rename(graph, terminal, name))) {
            throw new BadEntry(name.isEmpty() ? "It needs a name." : "This name cannot be used here.");
        }
        if (editing.session()
                .navigation()
                .selection()
                .get()
                .itemsOf(editing.blueprint())
                .contains(terminal)) {
            editing.session().navigation().selection().set(Selection.ofItems(editing.blueprint(), List.of(renamed)));
        }
    }
}
