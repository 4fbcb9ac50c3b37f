package dev.tickwire.pack;

import dev.tickwire.pack.engine.OwnNodes;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Builds the engine's {@code BlueprintJson}. */
final class GraphJson {
    private final JSArray<JSObject> nodes = new JSArray<>();
    private final JSArray<JSObject> links = new JSArray<>();

    /** The finished graph, whose input {@code in} is the node with that id. */
    JSObject json(String id) {
        return graph(nodes, links, id);
    }

    /** Adds a node of ours, and gives its id. */
    String add(OwnNodes.Listener listener) {
        String id = "t" + nodes.getLength();
        nodes.push(OwnNodes.telling(id, listener));
        return id;
    }

    void addForeign(JSObject node) {
        nodes.push(node);
    }

    void link(String fromNode, String fromPin, String toNode, String toPin) {
        links.push(linkOf(fromNode, fromPin, toNode, toPin));
    }

    @JSBody(
            params = {"fromNode", "fromPin", "toNode", "toPin"},
            script = "return {from: {node: fromNode, pin: fromPin}, to: {node: toNode, pin: toPin}};")
    private static native JSObject linkOf(String fromNode, String fromPin, String toNode, String toPin);

    @JSBody(
            params = {"nodes", "links", "entry"},
            script = "return {nodes: nodes, links: links, inputs: {'in': {node: entry, pin: 'in'}}};")
    private static native JSObject graph(JSObject nodes, JSObject links, String entry);
}
