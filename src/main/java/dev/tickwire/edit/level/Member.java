package dev.tickwire.edit.level;

import dev.tickwire.json.Json;
import dev.tickwire.model.Binding;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.StructureNodes;
import org.jspecify.annotations.Nullable;

/**
 * One thing that runs on an entity's event. A binding is one member, or a {@link Wrappers wrapper} of several.
 *
 * @param json as it would be written if it were the whole binding
 */
public record Member(Value json, Binding binding) {
    public static Member of(Value json, Level level) {
        return new Member(json, Binding.of(json, level));
    }

    public static Member ofBlueprint(String name) {
        return new Member(new Str(name), new Binding.Graph(name));
    }

    /** A node in a wrapper. A Subgraph that overrides nothing is just its blueprint. */
    static Member ofNode(GraphNode node, Level level) {
        String nested = StructureNodes.nestedBlueprint(node);
        if (nested != null && node.settings().size() == 1 && level.resolver().blueprint(nested) != null) {
            return ofBlueprint(nested);
        }
        return of(node.json().without("id"), level);
    }

    /** The node that does the same in a graph; null for a binding that the engine skips. */
    public @Nullable GraphNode node() {
        if (binding instanceof Binding.Graph graph) {
            return GraphNode.of("", StructureNodes.SUBGRAPH).withSetting("blueprint", new Str(graph.blueprint()));
        }
        return binding instanceof Binding.Inline inline
                ? GraphNode.of("", inline.type()).withSettings(inline.settings())
                : null;
    }

    /** The blueprint that it runs, by name or through a Subgraph; null for any other node. */
    public @Nullable String blueprint() {
        if (binding instanceof Binding.Graph graph) {
            return graph.blueprint();
        }
        GraphNode node = node();
        return node == null ? null : StructureNodes.nestedBlueprint(node);
    }

    /** The name of its blueprint or node type. */
    public String title() {
        String blueprint = blueprint();
        return blueprint != null
                ? blueprint
                : binding instanceof Binding.Inline inline ? inline.type() : Json.inline(json);
    }

    /** The entity's own values for the blueprint's variables. */
    public Obj variables() {
        GraphNode node = node();
        return node == null ? Obj.EMPTY : StructureNodes.overriddenVariables(node);
    }

    /** With an own value for a variable, or for null with its default again. */
    public Member withVariable(String name, @Nullable Value value) {
        Obj variables = value == null ? variables().without(name) : variables().with(name, value);
        String blueprint = blueprint();
        if (blueprint == null || variables.equals(variables())) {
            return this;
        }
        Member changed = withSetting("variables", variables.isEmpty() ? null : variables);
        return changed.json.equals(StructureNodes.subgraphBinding(blueprint, Obj.EMPTY))
                ? ofBlueprint(blueprint)
                : changed;
    }

    /** With a setting of its node changed, or for null unset. */
    public Member withSetting(String name, @Nullable Value value) {
        GraphNode node = node();
        if (node == null) {
            return this;
        }
        Obj settings =
                value == null ? node.settings().without(name) : node.settings().with(name, value);
        if (settings.equals(node.settings())) {
            return this;
        }
        Obj written = new GraphNode(json.asObj().with("type", node.type()))
                .withSettings(settings)
                .json();
        return new Member(written, new Binding.Inline(node.type(), settings));
    }

    /** The pin that the event fires; null if there is none. */
    @Nullable
    String entryPin(Level level, Catalog catalog) {
        GraphNode node = node();
        return node == null ? null : catalog.entryPin(node, level);
    }
}
