package dev.tickwire.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engine's {@code BlueprintJson}. The order of its links is the order in which they fire. */
public record Blueprint(@Override Obj json) implements Content {

    public static final Blueprint EMPTY = new Blueprint(Obj.of("nodes", Arr.EMPTY));

    /** The input that a binding fires. */
    public static final String ENTRY = "in";

    public List<GraphNode> nodes() {
        return new ObjectList<>(json.get("nodes"), GraphNode::new);
    }

    /** Builds an index of the nodes. Of two with one id the last wins, as in the engine. */
    public Map<String, GraphNode> nodesById() {
        Map<String, GraphNode> byId = new LinkedHashMap<>();
        for (GraphNode node : nodes()) {
            byId.put(node.id(), node);
        }
        return byId;
    }

    public List<Link> links() {
        return new ObjectList<>(json.get("links"), Link::new);
    }

    /** Each input's name, with the one pin that it stands for. {@link PinRef#of} reads one. */
    public Obj inputs() {
        return json.get("inputs").asObj();
    }

    /** Each output's name, with the one pin that it stands for. */
    public Obj outputs() {
        return json.get("outputs").asObj();
    }

    public Blueprint withNodes(List<GraphNode> nodes) {
        return new Blueprint(json.with("nodes", Arr.of(nodes, GraphNode::json)));
    }

    public Blueprint withLinks(List<Link> links) {
        return new Blueprint(json.withOptional("links", Arr.of(links, Link::json)));
    }

    public Blueprint withInputs(Obj inputs) {
        return new Blueprint(json.withOptional("inputs", inputs));
    }

    public Blueprint withOutputs(Obj outputs) {
        return new Blueprint(json.withOptional("outputs", outputs));
    }

    @Override
    public Blueprint withJson(Obj changed) {
        return new Blueprint(changed);
    }

    @Override
    public Project project() {
        return Project.NONE;
    }

    @Override
    public Blueprint within(Project project) {
        return this;
    }

    @Override
    public List<String> blueprintNames() {
        return List.of(LONE);
    }

    @Override
    public @Nullable Blueprint blueprint(String name) {
        return name.equals(LONE) ? this : null;
    }

    @Override
    public Blueprint withBlueprint(String name, Blueprint blueprint) {
        if (!name.equals(LONE)) {
            throw new IllegalArgumentException("a blueprint file holds one blueprint; \"" + name + "\" needs a level");
        }
        return blueprint;
    }

    @Override
    public Level asLevel() {
        Entity owner = Entity.of("Entity").withName(LONE).withBinding(Entity.ATTACH_EVENT, new Str(LONE));
        return Level.EMPTY.withEntities(List.of(owner)).withBlueprint(LONE, this);
    }
}
