package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that can be put on the canvas, as the node search lists it: a node with its first settings, or a terminal.
 *
 * @param type of a node; empty for a terminal
 */
public record NodeChoice(String label, String note, String help, Item.Kind kind, String type, Obj settings) {
    public static final NodeChoice INPUT =
            terminal(Item.Kind.INPUT, "Input", "A way into this blueprint. A binding fires the one called in.");
    public static final NodeChoice OUTPUT = terminal(
            Item.Kind.OUTPUT, "Output", "A way out of this blueprint, and a pin of each Subgraph node that nests it.");

    /** The node types, then nodes ready-made for the level's variables and blueprints, then terminals. */
    public static List<NodeChoice> all(Graph graph, List<String> variables) {
        List<NodeChoice> choices = new ArrayList<>();
        graph.catalog().nodeTypes().forEach(type -> choices.add(ofType(type)));
        variables.forEach(name -> choices.addAll(ofVariable(graph, name)));
        for (String name : graph.document().content().resolver().blueprintNames()) {
            if (!name.equals(graph.name())) {
                choices.add(ofBlueprint(graph, name));
            }
        }
        choices.add(INPUT);
        choices.add(OUTPUT);
        return choices;
    }

    public static NodeChoice ofType(NodeType type) {
        return new NodeChoice(
                type.name(), type.category().title(), type.help(), Item.Kind.NODE, type.name(), Obj.EMPTY);
    }

    /** The node that gets a variable, and the one that sets it. */
    public static List<NodeChoice> ofVariable(Graph graph, String name) {
        return Stream.of("Get", "Set")
                .map(verb -> named(graph, verb + " " + name, "Variable", verb + "Variable", "name", name))
                .toList();
    }

    public static NodeChoice ofBlueprint(Graph graph, String name) {
        return named(graph, name, "Blueprint", StructureNodes.SUBGRAPH, "blueprint", name);
    }

    public static NodeChoice ofTemplate(Graph graph, String name) {
        return named(graph, "Spawn " + name, "Template", "Spawn", "template", name);
    }

    private static NodeChoice named(Graph graph, String label, String note, String type, String setting, String name) {
        String help = graph.catalog().nodeType(type).help();
        return new NodeChoice(label, note, help, Item.Kind.NODE, type, Obj.EMPTY.with(setting, name));
    }

    private static NodeChoice terminal(Item.Kind kind, String label, String help) {
        return new NodeChoice(label, "Terminal", help, kind, "", Obj.EMPTY);
    }

    public boolean isNode() {
        return kind == Item.Kind.NODE;
    }

    /** Whether a link dragged from that pin could end on it. */
    boolean suits(Graph graph, DrawnPin dragged) {
        return isNode()
                ? WiringRule.suits(
                        graph,
                        dragged.port(),
                        dragged.side(),
                        GraphNode.of("", type).withSettings(settings))
                : !dragged.port().isTerminal() && (dragged.side() == Side.IN) == (kind == Item.Kind.INPUT);
    }
}
