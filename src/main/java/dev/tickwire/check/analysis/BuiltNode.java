package dev.tickwire.check.analysis;

import dev.tickwire.check.Deletion;
import dev.tickwire.check.Fix;
import dev.tickwire.edit.Item;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node that the engine builds, with what the checks ask about it. */
public final class BuiltNode {

    public final BuiltGraph graph;
    public final GraphNode json;
    /** Its index in the graph's {@code nodes}. */
    public final int index;

    public final NodeType type;
    public final Signature signature;
    /** The blueprint that a Subgraph names; null for other nodes. */
    public final @Nullable String nestedName;
    /** That blueprint; null too where it is missing or contains itself. */
    public final @Nullable BuiltGraph nested;
    /** The pins that a link or a terminal uses, by name, in the order of first use. */
    public final Map<String, BuiltPin> inputs = new LinkedHashMap<>(2);

    public final Map<String, BuiltPin> outputs = new LinkedHashMap<>(2);
    /** Whether each call fires every output that does not wait, whatever the values. */
    public final boolean alwaysFires;

    /** The names of the outputs that do not wait. */
    final List<String> promptOutputs;

    BuiltNode(BuiltGraph graph, GraphNode json, int index) {
        this.graph = graph;
        this.json = json;
        this.index = index;
        type = graph.level.catalog.nodeType(json.type());
        signature = graph.level.catalog.signature(json, graph.level.content);
        nestedName = StructureNodes.nestedBlueprint(json);
        nested = graph.level.blueprints.get(nestedName);
        promptOutputs = Loops.map(Loops.filter(signature.outputs(), output -> !output.later()), Output::name);
        alwaysFires = !isGames() && nestedName == null && (type.does(Trait.FIRES_ALL) || hasOneWayThrough());
    }

    /** What the game's nodes do is unknown, whether they are declared or not. */
    public boolean isGames() {
        return type.origin().isGames();
    }

    /** Whether its pins are unknown, so that any will do. */
    public boolean hasAnyPins() {
        return type.origin() == Origin.ASSUMED || (nestedName != null && nested == null);
    }

    public boolean has(Hook hook) {
        return signature.hooks().containsKey(hook);
    }

    /** Whether only events from outside the graph make it fire. */
    boolean isEventNode() {
        return signature.defaultPin() == null
                && !signature.outputs().isEmpty()
                && !signature.hooks().isEmpty()
                && !has(Hook.TIMER);
    }

    /** Whether it goes on with its trigger's value after a time. */
    public boolean waits() {
        return Loops.any(signature.outputs(), output -> output.later() && output.passes());
    }

    /** A setting as written or else its default; null if there is none, or an expression or its pin decides it. */
    public @Nullable Value constant(String name) {
        Setting setting = signature.setting(name);
        Obj written = json.settings();
        if (setting == null || inputs.containsKey(name) || !Formula.isLiteral(written.get(name))) {
            return null;
        }
        return written.has(name) ? written.get(name) : setting.fallback();
    }

    /** The same for the setting that goes with a trait. */
    public @Nullable Value constant(Trait trait) {
        return type.does(trait) ? constant(type.settingFor(trait)) : null;
    }

    public boolean isUnset(String name) {
        return !json.settings().has(name) && !inputs.containsKey(name);
    }

    /** Whether the setting that goes with a trait is just this expression, and its pin cannot change that. */
    public boolean says(Trait trait, String expression) {
        String name = type.settingFor(trait);
        String source = Formula.sourceOf(json.settings().get(name));
        return type.does(trait) && source != null && source.strip().equals(expression) && !inputs.containsKey(name);
    }

    /** The setting that names the bus event which it sends or hears; null if it does not. */
    public @Nullable Setting busEvent(Naming.Use use) {
        return signature.naming(Naming.Subject.BUS_EVENT, use);
    }

    public Location location() {
        return graph.name == null ? graph.location : graph.location.at("nodes").at(index);
    }

    public Location setting(String name) {
        return location().at("settings").at(name);
    }

    /** Where its type is written. A binding may be just that. */
    public Location typeLocation() {
        return location().value() instanceof Str ? location() : location().at("type");
    }

    public @Nullable Fix deletion() {
        List<Item> items = List.of(Item.node(json.id()));
        return graph.name == null
                ? null
                : new Fix("Delete the node", new Deletion(graph.name, graph.level.catalog, items));
    }

    /** The pin of that name, which it takes into use if it is the first time. */
    BuiltPin use(String name, boolean isInput) {
        return (isInput ? inputs : outputs).computeIfAbsent(name, unused -> {
            BuiltPin pin = new BuiltPin(this, name, isInput);
            graph.pins.add(pin);
            return pin;
        });
    }

    private boolean hasOneWayThrough() {
        return promptOutputs.size() == 1
                && Loops.filter(signature.inputs(), input -> input.role() == Input.Role.TRIGGER)
                                .size()
                        == 1;
    }

    /** How messages name it: {@code Emit "opened"}. */
    @Override
    public String toString() {
        return graph.name == null ? type.name() : NodeLabel.of(json, signature);
    }
}
