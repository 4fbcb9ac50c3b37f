package dev.tickwire.pack;

import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Builds the engine's {@code BlueprintJson}. */
final class GraphJson {
    private final JSObject json = empty();
    private int ownNodes;

    JSObject json() {
        return json;
    }

    /** Adds a node of ours, and gives its id; {@code built} gets the node when the engine makes it. */
    String addOwn(Engine.Built built) {
        String id = Engine.NODE_TYPE + ownNodes++;
        addNode(json, Engine.ownNode(id, built));
        return id;
    }

    void addForeign(JSObject node) {
        addNode(json, node);
    }

    void link(String fromNode, String fromPin, String toNode, String toPin) {
        addLink(json, fromNode, fromPin, toNode, toPin);
    }

    /** Adds the node that the graph's binding fires. Its building and its disposal tell the actor how far the engine is. */
    void addEntry(Actor owner, Js.Callback fired) {
        setEntry(json, addOwn(node -> {
            node.receiveForeign(fired);
            node.onDispose(owner::disposing);
            owner.binding();
        }));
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
