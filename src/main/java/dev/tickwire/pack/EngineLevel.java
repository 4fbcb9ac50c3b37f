package dev.tickwire.pack;

import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The JSON that the engine's loader gets: each entity under its name, with a graph of its own for each binding. */
final class EngineLevel {
    /** The events that every entity has. The last is the worst place for a sentinel, as it would fire each tick. */
    private static final List<String> COMMON_EVENTS =
            List.of(Entity.ATTACH_EVENT, EntityClass.REMOVED, EntityClass.DISPOSED, EntityClass.TICK);

    private final JsValues values;
    private final JSArray<JSObject> entities = new JSArray<>();
    private final JSObject blueprints = Js.object();
    private int graphs;

    EngineLevel(JsValues values) {
        this.values = values;
    }

    JSObject level() {
        return level(entities, blueprints);
    }

    JSObject blueprints() {
        return blueprints;
    }

    /** Adds an entity, and gives its entry. */
    JSObject add(Actor actor) {
        EntityPlan plan = actor.entity().plan();
        Obj spec = plan.spec().withName(actor.engineName()).json().without("events");
        JSObject json = values.copy(plan.isLevel() ? spec.with("class", Engine.LEVEL_CLASS) : spec);
        if (!plan.bindings().isEmpty()) {
            Js.put(json, "events", events(actor));
        }
        entities.push(json);
        return json;
    }

    /**
     * The engine disposes an entity's bindings in order, and cuts a graph's links before it tells its nodes. So the first
     * binding is a sentinel on some free event: when it goes, the others' links to the game's nodes still work.
     */
    private JSObject events(Actor actor) {
        JSObject events = Js.object();
        List<String> free = new ArrayList<>(COMMON_EVENTS);
        actor.entity().plan().bindings().forEach(binding -> free.remove(binding.event()));
        if (!free.isEmpty()) {
            GraphJson sentinel = new GraphJson();

            Js.put(events, free.get(0), named(sentinel.json(sentinel.add(new EntryNode(actor)))));
        }
        for (EngineGraph graph : actor.graphs()) {
            GraphNode lone = graph.loneGameNode();
            Js.put(
                    events,
                    graph.event(),
                    lone == null
                            ? named(graph.connect())
                            : values.copy(lone.json().without("id")));
        }
        return events;
    }

    private JSObject named(JSObject graph) {
        String name = "graph " + graphs++;
        Js.put(blueprints, name, graph);
        return JSString.valueOf(name);
    }

    @JSBody(
            params = {"entities", "blueprints"},
            script = "return {entities: entities, blueprints: blueprints};")
    private static native JSObject level(JSObject entities, JSObject blueprints);
}
