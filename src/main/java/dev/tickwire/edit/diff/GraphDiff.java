package dev.tickwire.edit.diff;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.diff.Change.Kind;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares two versions of a blueprint: nodes by id, terminals by name. */
final class GraphDiff {
    private final String name;
    private final Notes notes;
    private final GraphMarks marks = new GraphMarks(new LinkedHashMap<>(), new LinkedHashMap<>());

    private GraphDiff(String name, Notes notes) {
        this.name = name;
        this.notes = notes;
    }

    static Notes about(Notes notes, String blueprint) {
        return notes.about("blueprint " + Json.quote(blueprint), new Place.OfBlueprint(blueprint));
    }

    static GraphMarks compare(Notes all, String name, Blueprint before, Blueprint after) {
        if (before.equals(after)) {
            return GraphMarks.NONE;
        }
        Notes notes = about(all, name);
        GraphDiff diff = new GraphDiff(name, notes);
        Obj old = before.json();
        Obj now = after.json();
        ValueDiff.member(
                notes, old, now, "nodes", ValueDiff::isListOfObjects, () -> diff.nodes(before.nodes(), after.nodes()));
        ValueDiff.member(
                notes,
                old,
                now,
                "links",
                ValueDiff::isListOfObjects,
                () -> LinkDiff.compare(notes, name, before.links(), after.links(), diff.marks.links()));
        ValueDiff.member(
                notes,
                old,
                now,
                "inputs",
                ValueDiff::isObject,
                () -> diff.terminals(Item::input, before.inputs(), after.inputs()));
        ValueDiff.member(
                notes,
                old,
                now,
                "outputs",
                ValueDiff::isObject,
                () -> diff.terminals(Item::output, before.outputs(), after.outputs()));
        ValueDiff.members(notes, old, now, "nodes", "links", "inputs", "outputs");
        return diff.marks;
    }

    private void nodes(List<GraphNode> before, List<GraphNode> after) {
        Matching<GraphNode> matching = new Matching<>(before, after).by(GraphNode::id);
        for (int old : matching.removed()) {
            notes.removed(summary(before.get(old)));
            marks.items().put(Item.node(before.get(old).id()), Kind.REMOVED);
        }
        BitSet moved = matching.moved();
        for (int i = 0; i < after.size(); i++) {
            GraphNode now = after.get(i);
            if (matching.isNew(i)) {
                notes.at(new Place.OfNode(name, now.id())).added(summary(now));
                marks.items().put(Item.node(now.id()), Kind.ADDED);
            } else if (moved.get(i) || !now.equals(before.get(matching.partnerOf(i)))) {
                node(before.get(matching.partnerOf(i)), now, moved.get(i) ? matching.move(i) : null);
            }
        }
    }

    private void node(GraphNode before, GraphNode after, @Nullable String move) {
        Notes own = notes.at(new Place.OfNode(name, after.id())).within(title(after));
        boolean changed = own.found(() -> {
            ValueDiff.members(own, before.json(), after.json(), "settings");
            ValueDiff.member(
                    own,
                    before.json(),
                    after.json(),
                    "settings",
                    ValueDiff::isObject,
                    () -> ValueDiff.members(own, before.settings(), after.settings()));
            if (move != null) {
                own.changed(move);
            }
        });
        if (changed) {
            marks.items().put(Item.node(after.id()), Kind.CHANGED);
        }
    }

    private void terminals(Function<String, Item> terminal, Obj before, Obj after) {
        before.forEach((key, old) -> {
            if (!after.has(key)) {
                Item item = terminal.apply(key);
                notes.removed(title(item) + ", which stood for " + pin(old));
                marks.items().put(item, Kind.REMOVED);
                marks.links().put(tie(item, old), Kind.REMOVED);
            }
        });
        after.forEach((key, now) -> {
            Item item = terminal.apply(key);
            Notes own = notes.at(new Place.OfItem(name, item));
            Value old = before.get(key);
            if (!before.has(key)) {
                own.added(title(item) + ", which stands for " + pin(now));
                marks.items().put(item, Kind.ADDED);
                marks.links().put(tie(item, now), Kind.ADDED);
            } else if (!Values.same(old, now)) {
                marks.items().put(item, Kind.CHANGED);
                retied(own, item, old, now);
            }
        });
    }

    private void retied(Notes own, Item terminal, Value before, Value after) {
        if (PinRef.of(before).equals(PinRef.of(after))) {
            ValueDiff.members(own, Obj.of(title(terminal), before), Obj.of(title(terminal), after));
            return;
        }
        own.changed(title(terminal) + " now stands for " + pin(after) + ", and stood for " + pin(before));
        ValueDiff.members(own.within(title(terminal)), before.asObj(), after.asObj(), "node", "pin");
        marks.links().put(tie(terminal, before), Kind.REMOVED);
        marks.links().put(tie(terminal, after), Kind.ADDED);
    }

    private static GraphLink tie(Item terminal, Value pin) {
        Port own = Port.terminal(terminal);
        Port other = Port.of(PinRef.of(pin));
        return terminal.kind() == Item.Kind.INPUT ? new GraphLink(own, other) : new GraphLink(other, own);
    }

    private static String title(Item terminal) {
        return (terminal.kind() == Item.Kind.INPUT ? "input " : "output ") + Json.quote(terminal.id());
    }

    private String title(GraphNode node) {
        return "node " + notes.wording().node(node);
    }

    private String pin(Value reference) {
        return notes.wording().pin(name, PinRef.of(reference));
    }

    private String summary(GraphNode node) {
        return title(node) + (node.settings().isEmpty() ? "" : " with " + ValueDiff.brief(node.settings()));
    }
}
