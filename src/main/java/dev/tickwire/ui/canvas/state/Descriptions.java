package dev.tickwire.ui.canvas.state;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.NodeLabel;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.Highlights;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What things on the canvas are, in words: for tooltips, and for screen readers. */
public final class Descriptions {
    private static final int MOST_PROBLEMS = 4;

    private Descriptions() {}

    /** The tooltip for what is pointed at; empty if there is nothing to say. */
    public static String of(Hit hit, Highlights highlights) {
        Graph graph = highlights.geometry().graph();
        if (hit instanceof DrawnPin pin) {
            return of(pin, graph);
        }
        if (hit instanceof DrawnNode node) {
            return of(node, graph) + problems(highlights.problems().of(node.item()));
        }
        if (hit instanceof Hit.OnLink on) {
            return of(on.link(), graph)
                    + problems(highlights.problems().of(on.link().id()));
        }
        return hit instanceof Hit.OnComment on ? on.comment().text() : "";
    }

    /** What has the keyboard. */
    public static String ofSelection(CanvasModel model) {
        Graph graph = model.graph();
        return model.onlyLink()
                .map(link -> of(link, graph))
                .or(() -> model.pin().map(pin -> name(pin.item(), graph) + ", " + of(pin, graph)))
                .or(() -> model.onlySelected().map(item -> name(item, graph)))
                .orElseGet(
                        () -> "Graph " + graph.name() + ", " + model.selected().size() + " selected");
    }

    /** Such as {@code Delay "2" › seconds}. */
    public static String name(Port port, Graph graph) {
        return name(port.item(), graph) + (port.isTerminal() ? "" : " › " + port.pin());
    }

    /** Such as {@code Delay "2"} or {@code input open}. */
    public static String name(Item item, Graph graph) {
        if (item.kind() != Item.Kind.NODE) {
            Comment comment = item.kind() == Item.Kind.COMMENT ? graph.comment(item.id()) : null;
            return item.kind().name().toLowerCase(Locale.ROOT) + " " + (comment == null ? item.id() : comment.text());
        }
        GraphNode node = graph.node(item);
        return node == null ? item.id() : NodeLabel.of(node, graph.signature(node));
    }

    private static String of(DrawnPin pin, Graph graph) {
        if (pin.port().isTerminal()) {
            return name(pin.item(), graph);
        }
        String role = switch (pin.shape()) {
            case TRIGGER -> pin.side() == Side.IN ? "Trigger: runs the node." : "Output.";
            case CONTROL -> "Control: changes the node's state and fires nothing.";
            case PARAMETER -> "Parameter: remembers its last value.";
            case ASSUMED -> "A pin of a type that is not declared.";
            case ABSENT -> "There is no such pin. Alt-click removes its links.";
        };
        GraphNode node = graph.node(pin.item());
        Setting setting = node == null || pin.shape() != DrawnPin.Shape.PARAMETER
                ? null
                : graph.signature(node).setting(pin.port().pin());
        return pin.port().pin() + " (" + pin.type().label() + ")\n" + role
                + (setting == null ? "" : " " + setting.help());
    }

    private static String of(DrawnNode drawn, Graph graph) {
        GraphNode node = graph.node(drawn.item());
        if (node != null) {
            String notes = String.join("\n", drawn.metrics().notes().values());
            return node.type() + " (" + node.id() + ")\n"
                    + graph.catalog().nodeType(node.type()).help()
                    + (notes.isEmpty() ? "" : "\n\n" + notes);
        }
        return drawn.isTerminal()
                ? "The blueprint's " + name(drawn.item(), graph) + ". Double-click to rename it."
                : "Links lead to \"" + drawn.item().id() + "\", but there is no such node. Delete removes them.";
    }

    private static String of(DrawnLink link, Graph graph) {
        return name(link.id().from(), graph) + "  →  " + name(link.id().to(), graph)
                + (link.order().isEmpty() ? "" : "\nFiring order: " + link.order());
    }

    private static String problems(List<Problem> problems) {
        String more = problems.size() > MOST_PROBLEMS ? "\n\nand " + (problems.size() - MOST_PROBLEMS) + " more" : "";
        return problems.stream()
                        .limit(MOST_PROBLEMS)
                        .map(problem -> (problem.isError() ? "\n\nError: " : "\n\nWarning: ") + problem.message())
                        .collect(Collectors.joining())
                + more;
    }
}
