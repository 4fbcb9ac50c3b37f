package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Level-wide data that affects the run. It lives in a blueprint that is never bound, so the engine never builds it. */
public record LevelSettings(Obj json) {

    /** The name of that blueprint, and of the entity on which the level's own blueprint runs. */
    public static final String BLUEPRINT = "$level";

    public static final String NODE_TYPE = "LevelSettings";

    static LevelSettings of(Level level) {
        List<GraphNode> nodes = holder(level).nodes();
        int at = indexIn(nodes);
        return new LevelSettings(at < 0 ? Obj.EMPTY : nodes.get(at).settings());
    }

    Level storedIn(Level level) {
        if (equals(of(level))) {
            return level;
        }
        Blueprint holder = holder(level);
        List<GraphNode> nodes = new ArrayList<>(holder.nodes());
        int at = indexIn(nodes);
        if (at < 0) {
            nodes.add(GraphNode.of("level", NODE_TYPE).withSettings(json));
        } else {
            nodes.set(at, nodes.get(at).withSettings(json));
        }
        return level.withBlueprint(BLUEPRINT, holder.withNodes(nodes));
    }

    private static Blueprint holder(Level level) {
        return new Blueprint(level.blueprints().get(BLUEPRINT).asObj());
    }

    private static int indexIn(List<GraphNode> nodes) {
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).type().equals(NODE_TYPE)) {
                return i;
            }
        }
        return -1;
    }

    /** Each child's name, with its parent's. */
    public Obj parents() {
        return json.get("parents").asObj();
    }

    /** The names of the children that move and turn with their parents, each with true. */
    public Obj follows() {
        return json.get("follows").asObj();
    }

    /** Each level variable, with its default. */
    public Obj variables() {
        return json.get("variables").asObj();
    }

    /** Each entity's or template's name, with the list of its tags. */
    public Obj tags() {
        return json.get("tags").asObj();
    }

    /** Each spawn template's name, with the entity that it makes. */
    public Obj templates() {
        return json.get("templates").asObj();
    }

    /** The name of the level's own blueprint. */
    public @Nullable String blueprint() {
        return json.get("blueprint").asText();
    }

    public LevelSettings withParents(Obj parents) {
        return new LevelSettings(json.withOptional("parents", parents));
    }

    public LevelSettings withFollows(Obj follows) {
        return new LevelSettings(json.withOptional("follows", follows));
    }

    public LevelSettings withVariables(Obj variables) {
        return new LevelSettings(json.withOptional("variables", variables));
    }

    public LevelSettings withTags(Obj tags) {
        return new LevelSettings(json.withOptional("tags", tags));
    }

    public LevelSettings withTemplates(Obj templates) {
        return new LevelSettings(json.withOptional("templates", templates));
    }

    public LevelSettings withBlueprint(@Nullable String name) {
        return new LevelSettings(name == null ? json.without("blueprint") : json.with("blueprint", name));
    }
}
