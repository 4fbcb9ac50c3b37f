package dev.tickwire.check;

import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Signature;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one entry of {@code nodes} says by itself. Versions of a graph share it for as long as they share the entry. */
final class NodeEntry {
    /** Types that fire all their outputs in turn, where others with several choose one. */
    private static final Set<String> FIRING_ALL = Set.of("Sequence", "BreakVector");

    final GraphNode json;

    /** That of its id, in the {@link Reading}; {@link Reading#NO_SLOT} if it has none. */
    final int slot;

    final NodeType type;

    /** Without the pins that a Subgraph gets from its blueprint. */
    final Signature signature;

    /** The blueprint that a Subgraph names; null for other nodes. */
    final @Nullable String nestedName;

    /** What the game's nodes do is unknown, whether they are declared or not. */
    final boolean isGames;

    /** Whether each call fires every output that does not wait, whatever the values. */
    final boolean alwaysFires;

    final boolean isLoop;
    final boolean hasTimer;

    /** Null if it neither sends nor hears bus events. */
    final @Nullable BusRole onBus;

    /** Whether its form was checked and found right. */
    boolean isWellFormed;

    /** The inputs that were wired when its settings were checked and found right; null until then. */
    @Nullable
    List<String> soundWith;

    NodeEntry(GraphNode json, int slot, Catalog catalog) {
        this.json = json;
        this.slot = slot;
        type = catalog.nodeType(json.type());
        signature = type.signature(json.settings());
        nestedName = StructureNodes.nestedBlueprint(json);
        isGames = type.origin().isGames();
        boolean isKnown = !isGames && nestedName == null;
        alwaysFires = isKnown && (FIRING_ALL.contains(type.name()) || hasOneWayThrough());
        isLoop = isKnown && signature.input("break") != null;
        hasTimer = signature.hooks().containsKey(Hook.TIMER);
        onBus = BusRole.of(this);
    }

    /** A setting as written or else its default; null if it has no such setting, or an expression decides it. */
    @Nullable
    Value literal(String name) {
        Setting setting = signature.setting(name);
        Obj settings = json.settings();
        if (setting == null || !Formula.isLiteral(settings.get(name))) {
            return null;
        }
        return settings.has(name) ? settings.get(name) : setting.fallback();
    }

    boolean saysSelf(String name) {
        String source = Formula.sourceOf(json.settings().get(name));
        return source != null && source.strip().equals("self");
    }

    /** Whether the passes over a whole graph cannot tell the two apart, but by how messages name them. */
    boolean isAlike(NodeEntry other) {
        Obj own = json.settings();
        Obj others = other.json.settings();
        return slot == other.slot
                && json.id().equals(other.json.id())
                && type.equals(other.type)
                && nestedName == null
                && signature.equals(other.signature)
                && Stream.concat(
                                Stream.of(Steering.values()).map(by -> by.setting),
                                signature.settings().stream()
                                        .filter(Setting::incoming)
                                        .map(Setting::name))
                        .allMatch(name -> own.has(name) == others.has(name))
                && Stream.of(Steering.values())
                        .allMatch(by -> own.get(by.setting).equals(others.get(by.setting)));
    }

    private boolean hasOneWayThrough() {
        int triggers = 0;
        for (Input input : signature.inputs()) {
            triggers += input.role() == Input.Role.TRIGGER ? 1 : 0;
        }
        int prompt = 0;
        for (Output output : signature.outputs()) {
            prompt += output.later() ? 0 : 1;
        }
        return triggers == 1 && prompt == 1;
    }
}
