package dev.tickwire;

import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;

/** Builds blueprints for tests. JSON is written with single quotes, and a backtick stands for a quote in an expression. */
public final class Graphs {

    private final List<GraphNode> nodes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private Obj inputs = Obj.EMPTY;
    private Obj outputs = Obj.EMPTY;

    private Graphs() {}

    public static Graphs graph() {
        return new Graphs();
    }

    public static Value json(String singleQuoted) {
        return Json.parse(singleQuoted.replace('\'', '"').replace('`', '\''));
    }

    public Graphs node(String id, String type) {
        return node(id, type, Obj.EMPTY);
    }

    public Graphs node(String id, String type, String settings) {
        return node(id, type, json(settings).asObj());
    }

    public Graphs node(String id, String type, Obj settings) {
        nodes.add(GraphNode.of(id, type).withSettings(settings));
        return this;
    }

    /** Adds Log nodes that are labelled with their ids. */
    public Graphs logs(String... ids) {
        for (String id : ids) {
            node(id, "Log", Obj.EMPTY.with("label", id));
        }
        return this;
    }

    /** Links {@code node.pin} to {@code node.pin}; the pins default to {@code out} and {@code in}. */
    public Graphs link(String from, String to) {
        links.add(Link.of(pin(from, "out"), pin(to, "in")));
        return this;
    }

    /** Links each node's {@code out}, or the output written after it, to the next one's {@code in}. */
    public Graphs chain(String... ids) {
        for (int i = 1; i < ids.length; i++) {
            link(ids[i - 1], pin(ids[i], "in").node());
        }
        return this;
    }

    public Graphs input(String name, String pin) {
        inputs = inputs.with(name, pin(pin, "in").toJson());
        return this;
    }

    public Graphs output(String name, String pin) {
        outputs = outputs.with(name, pin(pin, "out").toJson());
        return this;
    }

    public Blueprint build() {
        return Blueprint.EMPTY
                .withNodes(nodes)
                .withLinks(links)
                .withInputs(inputs)
                .withOutputs(outputs);
    }

    private static PinRef pin(String text, String usualPin) {
        int dot = text.indexOf('.');
        return dot < 0 ? new PinRef(text, usualPin) : new PinRef(text.substring(0, dot), text.substring(dot + 1));
    }
}
