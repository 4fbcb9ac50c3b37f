package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.NodeLabel;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node that the engine builds, with what the checks ask about it. */
final class Node {
    final Wiring wiring;

    /** Gives way to one that {@link NodeEntry#isAlike is alike} when the graph is edited. */
    NodeEntry entry;

    /** Its index in the graph's {@code nodes}. */
    final int index;

    final NodeType type;
    final Signature signature;

    /** The blueprint in a Subgraph; null for other nodes, and where it is missing or contains itself. */
    final @Nullable Wiring nested;

    /** The pins that are wired, in the order of first use. */
    final List<Pin> inputs = new ArrayList<>(1);

    final List<Pin> outputs = new ArrayList<>(1);

    private @Nullable PinTable table;

    Node(Wiring wiring, NodeEntry entry, int index, Signature signature, @Nullable Wiring nested) {
        this.wiring = wiring;
        this.entry = entry;
        this.index = index;

        this.type = entry.type;
        this.signature = signature;
        this.nested = nested;
    }

    GraphNode json() {
        return entry.json;
    }

    Site site() {
        return wiring.node(index);
    }

    boolean is(String typeName) {
        return type.name().equals(typeName);
    }

    boolean isSubgraph() {
        return entry.nestedName != null;
    }

    boolean isGames() {
        return entry.isGames;
    }

    /** Whether its pins are unknown, so that any will do. */
    boolean hasAnyPins() {
        return type.origin() == Origin.ASSUMED || (isSubgraph() && nested == null);
    }

    boolean alwaysFires() {
        return entry.alwaysFires;
    }

    boolean isLoop() {
        return entry.isLoop;
    }

    boolean isWired(String input) {
        return pin(input, true) != null;
    }

    /** The input or output of that name, if it is wired. */
    @Nullable
    Pin pin(String name, boolean isInput) {
        if (table != null) {
            return table.wired(name, isInput);
        }
        List<Pin> pins = isInput ? inputs : outputs;
        for (int i = 0; i < pins.size(); i++) {
            if (pins.get(i).name.equals(name)) {
                return pins.get(i);
            }
        }
        return null;
    }

    /** Takes a pin into use. */
    Pin wire(int number, String name, boolean isInput) {
        Pin pin = isInput
                ? new Pin(
                        number,
                        this,
                        name,
                        true,
                        table != null ? table.declaredInputs.get(name) : signature.input(name),
                        null)
                : new Pin(
                        number,
                        this,
                        name,
                        false,
                        null,
                        table != null ? table.declaredOutputs.get(name) : signature.output(name));
        (isInput ? inputs : outputs).add(pin);
        if (table != null) {
            table.add(pin);
        } else if (inputs.size() + outputs.size() > PinTable.MOST_SEARCHED) {
            table = new PinTable(this);
        }
        return pin;
    }

    /** Whether its settings were found right in an earlier version, with the same inputs wired. */
    boolean isKnownSound() {
        List<String> wired = entry.soundWith;
        boolean same = wired != null && wired.size() == inputs.size();
        for (int i = 0; wired != null && same && i < inputs.size(); i++) {
            same = wired.get(i).equals(inputs.get(i).name);
        }
        return same;
    }

    /** A Subgraph is left out, as its pins are another blueprint's. */
    void rememberSound() {
        if (!isSubgraph()) {
            List<String> wired = new ArrayList<>(inputs.size());
            inputs.forEach(pin -> wired.add(pin.name));
            entry.soundWith = wired;
        }
    }

    /** A setting as written or else its default; null if an expression or its pin decides it during the run. */
    @Nullable
    Value constant(Steering by) {
        return isWired(by.setting) ? null : entry.literal(by.setting);
    }

    boolean isUnset(String name) {
        return !json().settings().has(name) && !isWired(name);
    }

    /** Whether a setting is the expression {@code self}, and its pin cannot change that. */
    boolean isSelf(Steering by) {
        return entry.saysSelf(by.setting) && !isWired(by.setting);
    }

    Site settings() {
        return site().at("settings");
    }

    Site setting(String name) {
        Site setting = settings().at(name);
        return wiring.name == null ? setting : setting.shownAt(new Place.OfNode(wiring.name, json().id(), name));
    }

    /** Where its type is written. A binding may be just that. */
    Site typeSite() {
        Site site = site();
        return site.value() instanceof Str ? site : site.at("type");
    }

    @Nullable
    Fix deletion() {
        return wiring.name == null
                ? null
                : new Fix(
                        "Delete the node", new Deletion(wiring.name, wiring.catalog, List.of(Item.node(json().id()))));
    }

    /** How messages name it: {@code Emit "opened"}. */
    @Override
    public String toString() {
        return wiring.name == null ? type.name() : NodeLabel.of(json(), signature);
    }
}
