package dev.tickwire.edit;

import dev.tickwire.Graphs;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets graphs up for the tests of edits, and reads them back in short forms. */
public final class Drawn {
    public static final Catalog CATALOG = Catalog.standard();

    private Drawn() {}

    /** The blueprint {@code g} of a level, with its items in a row, 300 apart. */
    public static Graph drawn(Graphs graph) {
        return drawn(Level.EMPTY.withBlueprint("g", graph.build()), "g");
    }

    public static Graph drawn(Content content, String blueprint) {
        Graph bare = Graph.of(Document.of(content), blueprint, CATALOG);
        List<Item> items = bare.items();
        return after(
                bare,
                bare.edit(draft -> IntStream.range(0, items.size())
                        .forEach(i -> draft.place(items.get(i), new Point(300 * i, 0)))));
    }

    public static Graph after(Graph graph, Edit edit) {
        return graph.in(edit.apply(graph.document()));
    }

    /** A port written {@code node.pin}, {@code >input} or {@code output>}. */
    public static Port port(String text) {
        if (text.contains(">")) {
            return Port.terminal(
                    new Item(text.startsWith(">") ? Item.Kind.INPUT : Item.Kind.OUTPUT, text.replace(">", "")));
        }
        return Port.of(new PinRef(text.substring(0, text.indexOf('.')), text.substring(text.indexOf('.') + 1)));
    }

    public static GraphLink link(String from, String to) {
        return new GraphLink(port(from), port(to));
    }

    public static List<Item> nodes(String... ids) {
        return Stream.of(ids).map(Item::node).toList();
    }

    /** Each link as its two ports, in order, with the random part of fresh ids left out. */
    public static List<String> links(Graph graph) {
        return graph.links().stream()
                .map(link -> (text(link.from()) + " " + text(link.to())).replaceAll("-\\w{5}", ""))
                .toList();
    }

    private static String text(Port port) {
        return switch (port.item().kind()) {
            case INPUT -> ">" + port.item().id();
            case OUTPUT -> port.item().id() + ">";
            case NODE, COMMENT -> port.toPinRef().toString();
        };
    }

    /** What a run of the level prints, without the paths of nodes. */
    public static List<String> trace(Content content, Scenario scenario) {
        List<String> lines = new ArrayList<>();
        scenario.play(
                Program.of("L", content, CATALOG),
                scenario.ticks(),
                new LineTracer(
                        line -> {
                            String message = line.get("message").asText();
                            lines.add(
                                    message == null
                                            ? Json.compact(line.without("node"))
                                            : Values.display(line.get("tick")) + " "
                                                    + (message.contains("runaway")
                                                            ? "runaway"
                                                            : message.substring(message.indexOf(": ") + 1)));
                        },
                        warning -> {},
                        false));
        return lines;
    }
}
