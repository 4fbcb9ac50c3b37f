package dev.tickwire.ui.details;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.json.Json;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.TextEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** The settings of one node, or of several of one type. Rows come and go as the node's signature changes. */
final class SettingsSheet implements Sheet {
    private static final Set<String> NODE_KEYS = Set.of("id", "type", "settings");

    private final GraphEditing editing;

    private final Form form = new Form();
    private final Map<Slot, SlotRow> rows = new HashMap<>();
    private final TextEntry fresh = new TextEntry("New setting", "", Completer.NONE, this::add);
    private final Label otherKeys = Views.text("", "muted", "note");
    private @Nullable List<Slot> slots;

    SettingsSheet(GraphEditing editing) {
        this.editing = editing;

        fresh.field().setPromptText("Type a name to add a setting");
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        GraphNode first = graph.requireNode(editing.item().id());
        List<Slot> now = Slot.of(graph, first);
        if (!now.equals(slots)) {
            slots = now;
            layOut(now, graph.catalog().nodeType(first.type()).origin() == Origin.ASSUMED);
        }
        rows.values().forEach(row -> row.show(graph));
        List<String> others = first.json().keys().stream()
                .filter(key -> !NODE_KEYS.contains(key))
                .map(key -> key + ": " + Json.inline(first.json().get(key)))
                .toList();
        otherKeys.setText("Other keys of this node, kept as they are:\n" + String.join("\n", others));
        Views.showIf(otherKeys, editing.items().size() == 1 && !others.isEmpty());
    }

    void mark(@Nullable String setting) {
        rows.values().forEach(row -> row.mark(setting));
    }

    private void layOut(List<Slot> all, boolean takesAnySetting) {
        rows.keySet().retainAll(Set.copyOf(all));
        List<Node> views = new ArrayList<>();
        all.stream()
                .collect(Collectors.groupingBy(Slot::section, LinkedHashMap::new, Collectors.toList()))
                .forEach((section, members) -> {
                    views.add(Form.title(section));
                    members.forEach(slot -> views.add(rows.computeIfAbsent(slot, key -> new SlotRow(editing, slot))
                            .view()));
                });
        if (takesAnySetting) {
            views.add(fresh);
        }
        views.add(otherKeys);
        form.getChildren().setAll(views);
    }

    private void add(String typed) {
        String name = typed.strip();
        if (rows.keySet().stream().anyMatch(slot -> slot.key().equals(name))) {
            throw new BadEntry("There is already a setting called " + name + ".");
        }
        if (!name.isEmpty()) {
            editing.apply(
                    "Add setting",
                    graph -> new Slot(Setting.of(name, ValueType.ANY, ""), null, false)
                            .set(graph, editing.items(), Value.of(0)));
        }
        fresh.show("");
    }
}
