package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.graph.WiringRule;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Something that can be put on the canvas, as the node search lists it. */
public sealed interface NodeChoice {
    String label();

    String note();

    String help();

    /** Whether a link dragged from that pin could end on it. */
    boolean suits(Graph graph, DrawnPin dragged);

    Addition at(Graph graph, Point corner);

    Addition wiredTo(Graph graph, Point drop, DrawnPin dragged);

    /** The node types, then nodes ready-made for the level's variables and blueprints, then terminals. */
    static List<NodeChoice> all(Graph graph, List<String> variables) {
        List<NodeChoice> choices = new ArrayList<>();
        graph.catalog().nodeTypes().forEach(type -> choices.add(ofType(type)));
        variables.forEach(name -> choices.addAll(ofVariable(graph, name)));
        for (String name : graph.document().content().blueprintNames()) {
            if (!name.equals(graph.name())) {
                choices.add(ofBlueprint(graph, name));
            }
        }
        choices.add(OfTerminal.INPUT);
        choices.add(OfTerminal.OUTPUT);
        return choices;
    }

    static NodeChoice ofType(NodeType type) {
        return new OfNode(type.name(), type.category().title(), type, Obj.EMPTY);
    }

    /** The node that gets a variable, and the one that sets it. */
    static List<NodeChoice> ofVariable(Graph graph, String name) {
        return Stream.of("Get", "Set")
                .map(verb -> named(graph, verb + " " + name, "Variable", verb + "Variable", "name", name))
                .toList();
    }

    static NodeChoice ofBlueprint(Graph graph, String name) {
        return named(graph, name, "Blueprint", StructureNodes.SUBGRAPH, "blueprint", name);
    }

    static NodeChoice ofTemplate(Graph graph, String name) {
        return named(graph, "Spawn " + name, "Template", "Spawn", "template", name);
    }

    private static NodeChoice named(Graph graph, String label, String note, String type, String setting, String name) {
        return new OfNode(label, note, graph.catalog().nodeType(type), Obj.EMPTY.with(setting, name));
    }

    record OfNode(@Override String label, @Override String note, NodeType type, Obj settings) implements NodeChoice {
        @Override
        public String help() {
            return type.help();
        }

        @Override
        public boolean suits(Graph graph, DrawnPin dragged) {
            GraphNode node = GraphNode.of("", type.name()).withSettings(settings);
            return WiringRule.suits(graph, dragged.port(), dragged.side(), node);
        }

        @Override
        public Addition at(Graph graph, Point corner) {
            return GraphEdits.add(graph, type.name(), settings, corner);
        }

        @Override
        public Addition wiredTo(Graph graph, Point drop, DrawnPin dragged) {
            return GraphEdits.addWired(graph, type.name(), settings, drop, dragged.port(), dragged.side());
        }
    }

    record OfTerminal(@Override String label, @Override String help, Item.Kind kind) implements NodeChoice {
        public static final OfTerminal INPUT = new OfTerminal(
                "Input", "A way into this blueprint. A binding fires the one called in.", Item.Kind.INPUT);
        public static final OfTerminal OUTPUT = new OfTerminal(
                "Output",
                "A way out of this blueprint, and a pin of each Subgraph node that nests it.",
                Item.Kind.OUTPUT);

        @Override
        public String note() {
            return "Terminal";
        }

        @Override
        public boolean suits(Graph graph, DrawnPin dragged) {
            return !dragged.port().isTerminal() && (dragged.side() == Side.IN) == (kind == Item.Kind.INPUT);
        }

        @Override
        public Addition at(Graph graph, Point corner) {
            return TerminalEdits.add(graph, kind, corner);
        }

        @Override
        public Addition wiredTo(Graph graph, Point drop, DrawnPin dragged) {
            return TerminalEdits.addWired(graph, drop, dragged.port(), dragged.side());
        }
    }
}
