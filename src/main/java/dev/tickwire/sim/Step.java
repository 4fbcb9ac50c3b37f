package dev.tickwire.sim;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something done to a run from outside, by a scenario or by hand. Values in it are decoded: they may hold entities. */
public sealed interface Step {

    /** @throws ScriptError if it names something that the run does not have */
    void applyTo(SimulatedWorld world);

    /** Its form in a scenario, without the tick. */
    Obj toJson();

    /** A few words for the user. */
    String describe();

    /** Fires a graph's input: the lone blueprint's, or that of each of an entity's behaviours that has it. */
    record Input(String entity, String input, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            List<RunningGraph> all = world.body(entity).graphs();
            List<RunningGraph> having = all.stream()
                    .filter(graph -> graph.behaviour().plan().graph().inputs().containsKey(input))
                    .toList();
            if (having.isEmpty()) {
                world.run().warn(new Warning("undeclared-input", entity + " has no input \"" + input + "\""));
            }
            having.stream()
                    .filter(graph -> !graph.behaviour().isDisposed())
                    .forEach(graph -> graph.trigger(input, value));
        }

        @Override
        public Obj toJson() {
            return carrying(
                    naming("entity", entity.equals(Content.LONE) ? null : entity)
                            .with("input", input),
                    value);
        }

        @Override
        public String describe() {
            return "input " + input + " of " + entity;
        }
    }

    /** Fires one of an entity's events. */
    record Fire(String entity, String event, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            Body body = world.body(entity);
            if (!body.entity().plan().spec().events().has(event)) {
                world.run().warn(new Warning("unbound-event", "nothing is bound to " + event + " of " + entity));
            }
            body.fire(event, value);
        }

        @Override
        public Obj toJson() {
            return carrying(naming("entity", entity).with("fire", event), value);
        }

        @Override
        public String describe() {
            return "fire " + event + " of " + entity;
        }
    }

    /** Fires an output of a node, as a node of the game's would by itself. */
    record NodeOutput(String entity, String node, String pin, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            List<LiveNode> nodes = world.body(entity).entity().behaviours().stream()
                    .flatMap(behaviour -> behaviour.nodes().stream())
                    .filter(each -> each.id().equals(node))
                    .toList();
            if (nodes.isEmpty()) {
                throw new ScriptError(entity + " has no node \"" + node + "\"");
            }
            nodes.forEach(
                    each -> world.run().firings().enter(new Trace.Stimulus(toJson()), () -> each.fire(pin, value)));
        }

        @Override
        public Obj toJson() {
            return carrying(naming("entity", entity).with("node", node).with("pin", pin), value);
        }

        @Override
        public String describe() {
            return "fire " + node + "." + pin + " on " + entity;
        }
    }

    /** Sends a bus event from outside, to everyone or to one entity. */
    record Emit(String name, @Nullable String to, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.run().bus().send(null, name, value, to);
        }

        @Override
        public Obj toJson() {
            Obj json = naming("emit", name);
            return carrying(to == null ? json : json.with("to", to), value);
        }

        @Override
        public String describe() {
            return "emit " + name + (to == null ? "" : " to " + to);
        }
    }

    /** Puts an entity somewhere. Coordinates that are left out stay. */
    record Move(String entity, Obj position) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            Body body = world.body(entity);
            world.setPosition(body.entity(), body.position().overriddenBy(position));
        }

        @Override
        public Obj toJson() {
            return naming("entity", entity).with("position", position);
        }

        @Override
        public String describe() {
            return "move " + entity;
        }
    }

    /** Sets an entity's velocity. Coordinates that are left out stay. */
    record Steer(String entity, Obj velocity) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            Body body = world.body(entity);
            world.setVelocity(body.entity(), body.velocity().overriddenBy(velocity));
        }

        @Override
        public Obj toJson() {
            return naming("entity", entity).with("velocity", velocity);
        }

        @Override
        public String describe() {
            return "steer " + entity;
        }
    }

    /** Sets a variable of the level or of an entity; for a lone blueprint, of its one entity. */
    record SetVariable(@Nullable String entity, String name, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.run().scopeOf(entity, name).set(name, value);
        }

        @Override
        public Obj toJson() {
            return naming("entity", entity).with("set", name).with("value", Values.encode(value));
        }

        @Override
        public String describe() {
            return "set " + name + (entity == null ? "" : " of " + entity);
        }
    }

    /** A key goes down or up. */
    record Key(String key, boolean down) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.run().key(key, down);
        }

        @Override
        public Obj toJson() {
            return naming(down ? "press" : "release", key);
        }

        @Override
        public String describe() {
            return (down ? "press " : "release ") + key;
        }
    }

    /**
     * Decides how a resource settles.
     *
     * @param seconds from this step; null leaves it the usual time
     * @param value what it gives if it loads
     */
    record Resource(String url, @Nullable Double seconds, boolean fails, Value value) implements Step {

        @Override
        public void applyTo(SimulatedWorld world) {
            world.network().decide(this, world.run().time());
        }

        @Override
        public Obj toJson() {
            Obj json = naming("resource", url);
            json = seconds == null ? json : json.with("seconds", seconds);
            return carrying(fails ? json.with("fail", Bool.TRUE) : json, value);
        }

        @Override
        public String describe() {
            return (fails ? "fail " : "load ") + url;
        }
    }

    private static Obj naming(String key, @Nullable String name) {
        return name == null ? Obj.EMPTY : Obj.EMPTY.with(key, name);
    }

    private static Obj carrying(Obj json, Value value) {
        return value.isNull() ? json : json.with("value", Values.encode(value));
    }
}
