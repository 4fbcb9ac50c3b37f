package dev.tickwire.ui.debug;

import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.sim.timeline.Instance;
import dev.tickwire.sim.timeline.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the pins of Subgraph nodes to the pins inside that they stand for, since a run has only the latter. */
final class Subgraphs {
    /** A pin of a running node, with the ids of the Subgraph nodes around it. */
    record Pin(List<String> path, PinRef ref) {
        boolean is(@Nullable Site site, @Nullable String pin) {
            return site != null
                    && site.node().equals(ref.node())
                    && ref.pin().equals(pin)
                    && site.instance().path().equals(path);
        }
    }

    private final Content content;
    private final Map<String, Map<String, String>> nestedNames = new HashMap<>();

    Subgraphs(Content content) {
        this.content = content;
    }

    /** This, with what it has looked up, if the content is the same one. */
    Subgraphs of(Content latest) {
        return latest == content ? this : new Subgraphs(latest);
    }

    @Nullable
    Blueprint nestedBy(@Nullable String blueprint, String node) {
        String name = nestedName(blueprint, node);
        return name == null ? null : content.blueprint(name);
    }

    /** Null for a terminal, and for a pin that leads nowhere. */
    @Nullable
    Pin resolve(Instance instance, Port port, boolean output) {
        if (port.isTerminal()) {
            return null;
        }
        List<String> path = new ArrayList<>(instance.path());
        Set<String> entered = new HashSet<>();
        PinRef pin = port.toPinRef();
        for (String name = nestedName(instance.blueprint(), pin.node());
                name != null;
                name = nestedName(name, pin.node())) {
            Blueprint nested = content.blueprint(name);
            if (nested == null || !entered.add(name)) {
                return null;
            }
            path.add(pin.node());
            pin = PinRef.of((output ? nested.outputs() : nested.inputs()).get(pin.pin()));
        }
        return new Pin(path, pin);
    }

    private @Nullable String nestedName(@Nullable String blueprint, String node) {
        return blueprint == null
                ? null
                : nestedNames.computeIfAbsent(blueprint, this::findNested).get(node);
    }

    private Map<String, String> findNested(String blueprint) {
        Map<String, String> names = new HashMap<>();
        for (GraphNode node : content.blueprintOrEmpty(blueprint).nodes()) {
            String nested = StructureNodes.nestedBlueprint(node);
            if (nested != null) {
                names.put(node.id(), nested);
            }
        }
        return names;
    }
}
