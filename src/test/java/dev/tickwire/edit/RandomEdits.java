package dev.tickwire.edit;

import dev.tickwire.edit.arrange.Arranger;
import dev.tickwire.edit.graph.Alignment;
import dev.tickwire.edit.graph.Axis;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Copying;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.edit.refactor.Collapse;
import dev.tickwire.edit.refactor.Expand;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.Library;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Seeded random edits of every kind, each made for the document as it then is. Some are refused, and some change nothing. */
public final class RandomEdits {

    /** An edit, with the name of its kind. */
    public record Labelled(String label, Edit edit) {}

    private static final Catalog CATALOG = Catalog.standard();

    private final Random random;
    private final Map<String, Function<Graph, Edit>> kinds = new LinkedHashMap<>();

    public RandomEdits(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        kinds.put("add", graph -> GraphEdits.add(graph, type(), Obj.EMPTY, point()));
        kinds.put(
                "add wired",
                graph -> GraphEdits.addWired(graph, type(), Obj.EMPTY, point(), port(graph, Side.OUT), Side.OUT));
        kinds.put("add spliced", graph -> GraphEdits.addSpliced(graph, type(), Obj.EMPTY, point(), wire(graph)));
        kinds.put(
                "add numbered",
                graph -> GraphEdits.addWired(
                        graph,
                        pick(List.of("Sequence", "WaitAll", "MakeList")),
                        Obj.EMPTY.with("count", 3),
                        point(),
                        port(graph, Side.IN),
                        Side.IN));
        kinds.put("delete", graph -> GraphEdits.delete(graph, items(graph), List.of()));
        kinds.put("delete keeping flow", graph -> GraphEdits.deleteKeepingFlow(graph, items(graph)));
        kinds.put(
                "connect",
                graph -> LinkEdits.connect(graph, new GraphLink(port(graph, Side.OUT), port(graph, Side.IN))));
        kinds.put("disconnect", graph -> LinkEdits.disconnect(graph, List.of(wire(graph))));
        kinds.put("move wires", graph -> {
            Side side = pick(List.of(Side.values()));
            return LinkEdits.moveLinks(graph, side, side.end(wire(graph)), port(graph, side));
        });
        kinds.put("splice", graph -> LinkEdits.splice(graph, wire(graph), pick(graph.items())));
        kinds.put("reorder", graph -> LinkEdits.reorder(graph, wire(graph), random.nextInt(3)));
        kinds.put(
                "set",
                graph -> SettingEdits.set(
                        graph,
                        pick(graph.blueprint().nodes()).id(),
                        pick(List.of("count", "label", "seconds")),
                        Value.of(1 + random.nextInt(4))));
        kinds.put("add pin", graph -> SettingEdits.addPin(graph, numbered(graph).id()));
        kinds.put("remove pin", graph -> {
            GraphNode node = numbered(graph);
            return SettingEdits.removePin(
                    graph, new Port(Item.node(node.id()), "0"), node.type().equals("Sequence") ? Side.OUT : Side.IN);
        });
        kinds.put("add terminal", graph -> TerminalEdits.add(graph, terminalKind(), point()));
        kinds.put(
                "add wired terminal", graph -> TerminalEdits.addWired(graph, point(), port(graph, Side.OUT), Side.OUT));
        kinds.put(
                "rename terminal", graph -> TerminalEdits.rename(graph, pick(graph.terminals(terminalKind())), word()));
        kinds.put("move", graph -> LayoutEdits.move(graph, items(graph), random.nextInt(99), random.nextInt(99)));
        kinds.put("snap", graph -> LayoutEdits.snap(graph, items(graph)));
        kinds.put("align", graph -> LayoutEdits.align(graph, items(graph), pick(List.of(Alignment.values()))));
        kinds.put("distribute", graph -> LayoutEdits.distribute(graph, graph.items(), pick(List.of(Axis.values()))));
        kinds.put("straighten", graph -> LayoutEdits.straighten(graph, items(graph), List.of(wire(graph))));
        kinds.put("bend", graph -> LayoutEdits.bend(graph, wire(graph), List.of(point())));
        kinds.put("comment", graph -> CommentEdits.around(graph, items(graph), word(), pick(Comment.COLOURS)));
        kinds.put(
                "edit comment",
                graph -> CommentEdits.setText(
                        graph, pick(graph.layout().comments()).id(), word()));
        kinds.put("arrange", graph -> Arranger.selection(graph, items(graph), () -> false));
        kinds.put("paste", graph -> Copying.paste(graph, Copying.copy(graph, items(graph)), point(), false));
        kinds.put("duplicate", graph -> Copying.duplicate(graph, items(graph)));
        kinds.put("collapse", graph -> Collapse.of(graph, items(graph), word()));
        kinds.put(
                "expand",
                graph -> Expand.of(
                        graph,
                        pick(graph.blueprint().nodes().stream()
                                        .filter(node -> node.type().equals("Subgraph"))
                                        .toList())
                                .id()));
        kinds.put(
                "rename",
                graph -> Renames.rename(
                        pick(Uses.of(graph.document().content(), CATALOG).things(text -> true)), word(), CATALOG));
    }

    public Set<String> labels() {
        return kinds.keySet();
    }

    /** An edit of one of the document's blueprints. One that finds nothing to work on is refused. */
    public Labelled next(Document document) {
        String label = pick(List.copyOf(kinds.keySet()));
        try {
            return new Labelled(
                    label,
                    kinds.get(label)
                            .apply(Graph.of(document, pick(document.content().blueprintNames()), CATALOG)));
        } catch (EditRefused refused) {
            return new Labelled(label, unchanged -> {
                throw refused;
            });
        }
    }

    private String type() {
        return pick(Library.ALL).name();
    }

    private String word() {
        return "w" + random.nextInt(10_000);
    }

    private Point point() {
        return new Point(random.nextInt(2000) - 500, random.nextInt(2000) - 500);
    }

    private Item.Kind terminalKind() {
        return random.nextBoolean() ? Item.Kind.INPUT : Item.Kind.OUTPUT;
    }

    private List<Item> items(Graph graph) {
        return IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(unused -> pick(graph.itemsWithComments()))
                .distinct()
                .toList();
    }

    private GraphNode numbered(Graph graph) {
        return pick(graph.blueprint().nodes().stream()
                .filter(node -> graph.signature(node).setting("count") != null)
                .toList());
    }

    private GraphLink wire(Graph graph) {
        return pick(graph.links());
    }

    private Port port(Graph graph, Side side) {
        return pick(graph.items().stream()
                .flatMap(item -> graph.metrics(item).pins(side).stream().map(pin -> new Port(item, pin.name())))
                .toList());
    }

    private <T> T pick(List<T> choices) {
        if (choices.isEmpty()) {
            throw new EditRefused("There is nothing to choose from.");
        }
        return choices.get(random.nextInt(choices.size()));
    }
}
