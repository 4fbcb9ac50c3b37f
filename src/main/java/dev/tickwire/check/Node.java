package dev.tickwire.check;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node that the engine builds, with what the checks ask about it. */
final class Node {
    /** Types that fire all their outputs in turn, where others with several choose one. */
    private static final Set<String> FIRING_ALL = Set.of("Sequence", "BreakVector");

    final Wiring wiring;
    final Site site;
    final GraphNode json;
    final NodeType type;
    final Signature signature;

    /** The blueprint in a Subgraph; null for other nodes, and where it is missing or contains itself. */
    final @Nullable Wiring nested;

    /** The pins that are wired, in the order of first use. */
    final List<Pin> inputs = new ArrayList<>(1);

    final List<Pin> outputs = new ArrayList<>(1);

    Node(Wiring wiring, Site site, GraphNode json, NodeType type, Signature signature, @Nullable Wiring nested) {
        this.wiring = wiring;
        this.site = site;
        this.json = json;
        this.type = type;
        this.signature = signature;
        this.nested = nested;
    }

    boolean is(String typeName) {
        return type.name().equals(typeName);
    }

    boolean isSubgraph() {
        return is(StructureNodes.SUBGRAPH);
    }

    /** What the game's nodes do is unknown, whether they are declared or not. */
    boolean isGames() {
        return type.origin() == Origin.DECLARED || type.origin() == Origin.ASSUMED;
    }

    /** Whether its pins are unknown, so that any will do. */
    boolean hasAnyPins() {
        return type.origin() == Origin.ASSUMED || (isSubgraph() && nested == null);
    }

    /** Whether each call fires every output that does not wait, whatever the values. */
    boolean alwaysFires() {
        if (isGames() || isSubgraph()) {
            return false;
        }
        return FIRING_ALL.contains(type.name())
                || (signature.outputs().stream()
                                        .filter(output -> !output.later())
                                        .count()
                                == 1
                        && signature.inputs().stream()
                                        .filter(input -> input.role() == Input.Role.TRIGGER)
                                        .count()
                                == 1);
    }

    boolean isLoop() {
        return !isGames() && !isSubgraph() && signature.input("break") != null;
    }

    boolean isWired(String input) {
        return wiring.input(new PinRef(json.id(), input)) != null;
    }

    /** A setting as written or else its default; null if an expression or its pin decides it during the run. */
    @Nullable
    Value constant(String name) {
        Setting setting = signature.setting(name);
        Value written = json.settings().get(name);
        if (setting == null || isWired(name) || !Formula.isLiteral(written)) {
            return null;
        }
        return json.settings().has(name) ? written : setting.fallback();
    }

    /** The name of the setting with which it does that; null if it does not. */
    @Nullable
    String settingThat(Naming.Subject subject, Naming.Use use) {
        Naming wanted = new Naming(subject, use);
        for (Setting setting : signature.settings()) {
            if (wanted.equals(setting.naming())) {
                return setting.name();
            }
        }
        return null;
    }

    boolean isUnset(String name) {
        return !json.settings().has(name) && !isWired(name);
    }

    /** Whether a setting is the expression {@code self}, and its pin cannot change that. */
    boolean isSelf(String name) {
        String source = Formula.sourceOf(json.settings().get(name));
        return source != null && source.strip().equals("self") && !isWired(name);
    }

    Site settings() {
        return site.at("settings");
    }

    Site setting(String name) {
        Site setting = settings().at(name);
        return wiring.name == null ? setting : setting.shownAt(new Place.OfNode(wiring.name, json.id(), name));
    }

    /** Where its type is written. A binding may be just that. */
    Site typeSite() {
        return site.value() instanceof Str ? site : site.at("type");
    }

    @Nullable
    Fix deletion() {
        Item item = Item.node(json.id());
        return wiring.fix("Delete the node", graph -> GraphEdits.delete(graph, List.of(item), List.of()));
    }

    /** How messages name it: {@code Delay "d1"}. */
    @Override
    public String toString() {
        return wiring.name == null ? type.name() : type.name() + " " + Spelling.quote(json.id());
    }
}
