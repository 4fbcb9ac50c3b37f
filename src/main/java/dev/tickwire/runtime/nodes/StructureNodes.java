package dev.tickwire.runtime.nodes;

import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Naming.Use;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import org.jspecify.annotations.Nullable;

/** The two node types that shape a plan and never fire: Subgraph and Variables. */
public final class StructureNodes {

    public static final String SUBGRAPH = "Subgraph";
    public static final String VARIABLES = "Variables";

    private StructureNodes() {}

    static void defineSubgraph(Section nodes) {
        nodes.define(
                        SUBGRAPH,
                        "Nests another blueprint of the level, with state of its own. Its pins are that blueprint's inputs and outputs.")
                .setting(Setting.nameOf("blueprint", Subject.BLUEPRINT, Use.MENTIONS, "The blueprint to nest.")
                        .asFixed())
                .setting(Setting.of("variables", ValueType.OBJECT, "Values in place of that blueprint's defaults.")
                        .thatNames(Subject.VARIABLE, Use.OVERRIDES)
                        .asFixed());
    }

    static void defineVariables(Section nodes) {
        nodes.define(
                        VARIABLES,
                        "Declares variables with their defaults. A name is sought in the behaviour, then the entity, then the level.")
                .setting(Setting.of(
                                "variables",
                                ValueType.OBJECT,
                                "Each variable's name, with its default, and its choices if it has any.")
                        .thatNames(Subject.VARIABLE, Use.DECLARES)
                        .asFixed())
                .setting(Setting.choice(
                                "scope",
                                "Whose they are: this behaviour's, or shared by all of its entity's.",
                                "behaviour",
                                "entity")
                        .asFixed())
                .on(Hook.BUILT, (node, value) -> node.text("scope", value));
    }

    /** The name of the blueprint that a Subgraph node nests, empty if it names none; null for any other node. */
    public static @Nullable String nestedBlueprint(GraphNode node) {
        return node.type().equals(SUBGRAPH) ? node.settings().get("blueprint").asText("") : null;
    }

    public static Obj overriddenVariables(GraphNode node) {
        return node.type().equals(SUBGRAPH) ? node.settings().get("variables").asObj() : Obj.EMPTY;
    }

    /** Each name with its declaration, which {@link Choices} reads. */
    public static Obj declaredVariables(GraphNode node) {
        if (node.type().equals(StateNodes.TYPE)) {
            return StateNodes.declaredBy(node.settings());
        }
        return node.type().equals(VARIABLES) ? node.settings().get("variables").asObj() : Obj.EMPTY;
    }

    public static boolean declaresForEntity(GraphNode node) {
        return node.type().equals(VARIABLES)
                && node.settings().get("scope").asText("").equals("entity");
    }

    /** The binding that runs a blueprint with one entity's own values. */
    public static Obj subgraphBinding(String blueprint, Obj variables) {
        return Obj.EMPTY
                .with("type", SUBGRAPH)
                .with("settings", Obj.EMPTY.with("blueprint", blueprint).withOptional("variables", variables));
    }
}
