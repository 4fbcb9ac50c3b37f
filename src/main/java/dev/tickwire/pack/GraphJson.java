package dev.tickwire.pack;

import dev.tickwire.pack.engine.OwnNodes;
import dev.tickwire.runtime.Inlet;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Builds the engine's {@code BlueprintJson}. */
final class GraphJson {
    private final JSObject json = empty();
    private int ownNodes;

    JSObject json() {
        return json;
    }

    /** Adds a node of ours, and gives its id. */
    String add(OwnNodes.Listener listener) {
        String id = nextId();
        addNode(json, OwnNodes.telling(id, listener));
        return id;
    }

    String addReceiver(Inlet inlet) {
        String id = nextId();
        addNode(json, OwnNodes.receiver(id, inlet));
        return id;
    }

    private String nextId() {
        return "t" + ownNodes++;
    }

    void addForeign(JSObject node) {
        addNode(json, node);
    }

    void link(String fromNode, String fromPin, String toNode, String toPin) {
        addLink(json, fromNode, fromPin, toNode, toPin);
    }

    void addEntry(EntryNode entry) {
        setEntry(json, add(entry));
    }

    @JSBody(script = "return {nodes: [], links: [], inputs: {}};")
    private static native JSObject empty();

    @JSBody(
            params = {"graph", "node"},
            script = "graph.nodes.push(node);")
    private static native void addNode(JSObject graph, JSObject node);

    @JSBody(
            params = {"graph", "fromNode", "fromPin", "toNode", "toPin"},
            script = "graph.links.push({from: {node: fromNode, pin: fromPin}, to: {node: toNode, pin: toPin}});")
    private static native void addLink(JSObject graph, String fromNode, String fromPin, String toNode, String toPin);

    @JSBody(
            params = {"graph", "node"},
            script = "graph.inputs['in'] = {node: node, pin: 'in'};")
    private static native void setEntry(JSObject graph, String node);
}
