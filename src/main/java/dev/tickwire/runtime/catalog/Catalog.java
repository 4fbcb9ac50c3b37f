package dev.tickwire.runtime.catalog;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.nodes.Library;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every node type and entity class that a level can use. What it does not know, it takes to be the game's own. */
public final class Catalog {

    private final GameTypes game;
    private final Map<String, NodeType> nodeTypes = new LinkedHashMap<>();
    private final Map<String, EntityClass> classes = new LinkedHashMap<>();

    /** The library's and the engine's names win over the game's declarations. */
    public Catalog(GameTypes game) {
        this.game = game;
        Library.ALL.forEach(type -> nodeTypes.put(type.name(), type));
        game.nodes().forEach(type -> nodeTypes.putIfAbsent(type.name(), type));
        EngineClasses.ALL.forEach(type -> classes.put(type.name(), type));
        game.classes().forEach(type -> classes.putIfAbsent(type.name(), type));
    }

    public static Catalog standard() {
        return new Catalog(GameTypes.NONE);
    }

    public GameTypes game() {
        return game;
    }

    public Collection<NodeType> nodeTypes() {
        return Collections.unmodifiableCollection(nodeTypes.values());
    }

    public Collection<EntityClass> classes() {
        return Collections.unmodifiableCollection(classes.values());
    }

    /** The type of that name. An assumed one has the pins {@code in} and {@code out}, and may have any others. */
    public NodeType nodeType(String name) {
        NodeType known = nodeTypes.get(name);
        return known != null
                ? known
                : GameTypes.recording(
                                name,
                                "A node type of your game that is not declared.",
                                Origin.ASSUMED,
                                Map.of("in", ValueType.ANY))
                        .output(Output.giving("out", ValueType.ANY))
                        .build();
    }

    /** The {@link NodeLabel} of a node of the document. */
    public String labelOf(Content content, String blueprint, String id) {
        return content.blueprintOrEmpty(blueprint).nodes().stream()
                .filter(node -> node.id().equals(id))
                .findFirst()
                .map(node -> NodeLabel.of(node, signature(node, content)))
                .orElse("a deleted node");
    }

    public EntityClass entityClass(String name) {
        EntityClass known = classes.get(name);
        return known != null ? known : new EntityClass(name, Origin.ASSUMED, Obj.EMPTY, List.of());
    }

    /** The signature of a node in {@code content}, where a Subgraph finds the blueprint that gives it its pins. */
    public Signature signature(GraphNode node, Content content) {
        NodeType type = nodeType(node.type());
        String nestedName = StructureNodes.nestedBlueprint(node);
        Blueprint nested = nestedName == null ? null : content.resolver().blueprint(nestedName);
        if (nested == null) {
            return type.signature(node.settings());
        }
        NodeType.Builder pins = type.toBuilder();
        nested.inputs().keys().forEach(pin -> pins.trigger(pin, ValueType.ANY, Handler.NOTHING));
        nested.outputs().keys().forEach(pin -> pins.output(Output.giving(pin, ValueType.ANY)));
        return pins.signature();
    }

    /** The pin that an event fires if it is bound to this node alone; null if there is none. */
    public @Nullable String entryPin(GraphNode node, Content content) {
        Signature pins = signature(node, content);
        Input entry = StructureNodes.nestedBlueprint(node) != null ? pins.input(Blueprint.ENTRY) : pins.defaultPin();
        return entry == null ? null : entry.name();
    }

    /** The graph that the engine makes of such a binding. */
    public Blueprint graphOf(GraphNode node, Content content) {
        String pin = entryPin(node, content);
        Obj inputs = pin == null ? Obj.EMPTY : Obj.of(Blueprint.ENTRY, new PinRef(node.id(), pin).toJson());
        return Blueprint.EMPTY.withNodes(List.of(node)).withInputs(inputs);
    }
}
