package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.ui.debug.Debugger;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The sheets for some items of a graph. Those for a node suit any other of its type. */
record ItemForm(GraphEditing editing, List<Sheet> sheets, VBox view) {
    /** @param types those of the items, each once; empty text for an item that is no node */
    static ItemForm of(GraphEditing editing, List<String> types, Debugger debugger) {
        return of(editing, sheetsFor(editing, types, debugger));
    }

    /** @param editing has the wire's source as its item */
    static ItemForm of(GraphEditing editing, GraphLink wire) {
        return of(editing, List.of(new LinkSheet(wire), new LinkOrderSheet(editing, wire)));
    }

    private static ItemForm of(GraphEditing editing, List<Sheet> sheets) {
        VBox view = new VBox(sheets.stream().map(Sheet::view).toArray(Node[]::new));
        view.getStyleClass().add("sheets");
        return new ItemForm(editing, sheets, view);
    }

    private static List<Sheet> sheetsFor(GraphEditing editing, List<String> types, Debugger debugger) {
        List<Item> items = editing.items();
        if (items.size() > 1) {
            boolean alike = types.size() == 1 && items.stream().allMatch(item -> item.kind() == Item.Kind.NODE);
            Sheet many = new ManySheet(
                    editing.session().shell().actions(), items.size(), alike ? types.get(0) + " nodes" : "items");
            return alike ? List.of(many, new SettingsSheet(editing)) : List.of(many);
        }
        return switch (editing.item().kind()) {
            case NODE -> nodeSheets(editing, editing.graph().catalog().nodeType(types.get(0)), debugger);
            case INPUT, OUTPUT -> List.of(new TerminalSheet(editing, editing.item()), new ProblemsSheet(editing));
            case COMMENT -> List.of(new CommentSheet(editing, editing.item().id()));
        };
    }

    private static List<Sheet> nodeSheets(GraphEditing editing, NodeType type, Debugger debugger) {
        List<Sheet> sheets = new ArrayList<>(List.of(
                new NodeHeading(editing, type),
                new SettingsSheet(editing),
                new ProblemsSheet(editing),
                new LinkOrderSheet(editing, null)));
        if (type.origin().isGames()) {
            sheets.add(new GameOutputsSheet(editing, debugger));
        }
        return sheets;
    }

    void show(Graph graph) {
        sheets.forEach(sheet -> sheet.show(graph));
    }

    /** Marks a setting's row, or none for null. */
    void mark(@Nullable String setting) {
        sheets.stream().filter(SettingsSheet.class::isInstance).forEach(sheet -> ((SettingsSheet) sheet).mark(setting));
    }
}
