package dev.tickwire.ui.details;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.names.ChoiceHolders;
import dev.tickwire.json.Json;
import dev.tickwire.model.Choices;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.find.Declaring;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Completer;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.Note;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The settings of one node, or of several of one type. Rows come and go as the node's signature changes. */
record NodeSettings(SelectedItems selected, Shell shell) {
    private static final Set<String> NODE_KEYS = Set.of("id", "type", "settings");

    /**
     * A value that gets a row.
     *
     * @param within the setting whose member it is; null for a setting itself
     * @param known whether a definition names it
     */
    private record Entry(Setting setting, @Nullable String within, boolean known) {
        static Entry unknown(String name, @Nullable String within) {
            String help = "Tickwire does not know this one, and keeps it as it is.";
            return new Entry(Setting.of(name, ValueType.ANY, help).asFixed(), within, false);
        }

        /** The node's setting that holds it. */
        String key() {
            return within == null ? setting.name() : within;
        }
    }

    Node view() {
        return new FormLayout("node-settings")
                .put("defined", rows(entry -> entry.known() && entry.within() == null))
                .put("variables", rows(entry -> entry.known() && entry.within() != null))
                .put("unknown", rows(entry -> !entry.known()))
                .put("takesAny", Objects.requireNonNull(selected.type()).origin() == Origin.ASSUMED)
                .put("fresh", Fields.adder("New setting", Completer.NONE, "Type a name to add a setting", this::add))
                .follow("otherKeys", this::otherKeys)
                .load();
    }

    private GraphNode first() {
        return selected.graph().requireNode(selected.first().id());
    }

    private Node rows(Predicate<Entry> wanted) {
        return Live.each(() -> entries(first()).stream().filter(wanted).toList(), this::row);
    }

    /** The settings that the type defines, then those that only the file has. A Subgraph's variables count one by one. */
    private List<Entry> entries(GraphNode node) {
        Signature signature = selected.graph().signature(node);
        ChoiceHolders holders = ChoiceHolders.in(selected.graph());
        List<Entry> entries = new ArrayList<>();
        for (Setting setting : signature.settings()) {
            Value given = node.settings().get(setting.name());
            if (uses(setting, Naming.Use.OVERRIDES) && (given.isNull() || given instanceof Obj)) {
                Map<String, Value> defaults = nestedVariables(node);
                defaults.forEach(
                        (name, declared) -> entries.add(new Entry(ownValue(name, declared), setting.name(), true)));
                given.asObj()
                        .without(defaults.keySet())
                        .forEach((name, own) -> entries.add(Entry.unknown(name, setting.name())));
            } else {
                entries.add(new Entry(
                        selected.items().size() == 1
                                ? holders.offered(node, setting, selected.editing()::uses)
                                : setting,
                        null,
                        true));
            }
        }
        node.settings().keys().stream()
                .filter(name -> signature.setting(name) == null)
                .forEach(name -> entries.add(Entry.unknown(name, null)));
        return entries;
    }

    private static Setting ownValue(String variable, Value declared) {
        Setting setting = Setting.of(variable, ValueType.ANY, "This node's own value for the variable.")
                .withFallback(Choices.initial(declared))
                .asFixed();
        return Choices.areDeclaredBy(declared) ? setting.among(Choices.of(declared)) : setting;
    }

    private static boolean uses(Setting setting, Naming.Use use) {
        return setting.naming() != null && setting.naming().use() == use;
    }

    /** The variables that a Subgraph's blueprint declares, itself or in the blueprints that it nests. */
    private Map<String, Value> nestedVariables(GraphNode subgraph) {
        Map<String, Value> declared = new LinkedHashMap<>();
        Nesting.nodesWithin(subgraph, selected.editing().content())
                .forEach(node -> StructureNodes.declaredVariables(node).forEach(declared::putIfAbsent));
        return declared;
    }

    private Node row(Entry entry) {
        Setting setting = entry.setting();
        Editable settings = settingsFor(entry.key());
        Editable value =
                entry.within() == null ? settings.at(setting.name()) : settings.at(entry.key(), setting.name());
        Button unset = entry.known()
                ? Fields.reset(value)
                : Views.iconButton(Feather.TRASH_2, "Remove " + setting.name(), () -> value.set(Null.NULL));
        Editing editing = selected.editing();
        Node names = new Declaring(editing, shell)
                .field(selected.blueprint(), selected.first().id(), setting, value);
        Node field = names != null
                ? Fields.row(setting, names, unset).wide(setting.type() != ValueType.TEXT)
                : Fields.setting(editing, setting, value, unset);
        Form row = new Form().add(field).add(Note.of(() -> note(entry, value)));
        row.getStyleClass().add("setting-row");
        row.setUserData(entry.key());
        return row;
    }

    private String note(Entry entry, Editable value) {
        if (value.isMixed()) {
            return "The nodes differ. A value entered here goes to all.";
        }
        boolean linked = selected.items().size() == 1
                && !selected.graph()
                        .links(new Port(selected.first(), entry.key()), Side.IN)
                        .isEmpty();
        return entry.known() && entry.within() == null
                ? entry.setting().help() + (linked ? " Its pin is wired, and wins once it has fired." : "")
                : "";
    }

    /** The settings of each node, of which only {@code key} is to be changed. */
    private Editable settingsFor(String key) {
        return new Editable(
                key,
                () -> selected.each(Graph::node).stream().map(GraphNode::settings),
                (label, change) -> selected.apply(label, graph -> changeOf(graph, key, change)));
    }

    private Edit changeOf(Graph graph, String key, UnaryOperator<Value> change) {
        if (selected.items().size() == 1) {
            Obj settings = change.apply(first().settings()).asObj();
            return SettingEdits.set(graph, selected.first().id(), key, settings.has(key) ? settings.get(key) : null);
        }
        Set<Item> chosen = Set.copyOf(selected.items());
        return SettingEdits.replaceAll(
                graph,
                graph.blueprint().nodes().stream()
                        .map(node -> chosen.contains(Item.node(node.id()))
                                ? node.withSettings(
                                        change.apply(node.settings()).asObj())
                                : node)
                        .toList());
    }

    private void add(String typed) {
        String name = typed.strip();
        boolean taken = selected.each(Graph::node).stream()
                .anyMatch(node -> node.settings().has(name));
        BadEntry.throwIf(taken ? "There is already a setting called " + name + "." : null);
        if (!name.isEmpty()) {
            settingsFor(name).at(name).set(Value.of(0));
        }
    }

    private String otherKeys() {
        Obj json = selected.items().size() == 1 ? first().json().without(NODE_KEYS) : Obj.EMPTY;
        StringBuilder others = new StringBuilder();
        json.forEach((key, value) -> others.append("\n" + key + ": " + Json.inline(value)));
        return others.isEmpty() ? "" : "Other keys of this node, kept as they are:" + others;
    }
}
