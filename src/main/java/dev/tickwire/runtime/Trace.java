package dev.tickwire.runtime;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of what a tick did. Steps that others happen inside say so; the rest are single moments. Each kind says how it
 * is written and read, so that none can be overlooked. What only the debugger calls is not compiled into the pack.
 */
public sealed interface Trace {

    /** What a step tells of. */
    enum Kind {
        INPUT,
        ENGINE,
        EVENT,
        NODE,
        VARIABLE,
        LOG,
        OUTPUT,
        WORLD,
        WARNING,
        ERROR,
        /** It only joins other steps. */
        JOINT
    }

    Kind kind();

    /** As a designer reads it. */
    String words();

    /** Its line in {@code tickwire run --json} and {@code onTrace}, if it has one. */
    @Nullable
    Obj line(int tick);

    /** The node that it is about. */
    default @Nullable LiveNode node() {
        return null;
    }

    /** What it carries. */
    default Value value() {
        return Null.NULL;
    }

    /** The event that it delivers or dispatches. */
    default @Nullable String eventName() {
        return null;
    }

    /** The ticket of the work that it puts off. */
    default @Nullable Ticket issued() {
        return null;
    }

    /** The ticket of the work that it goes on with. */
    default @Nullable Ticket resumed() {
        return null;
    }

    /** Something came, went, sounded or was shown. */
    sealed interface WorldChange extends Trace {
        @Override
        default Kind kind() {
            return Kind.WORLD;
        }
    }

    /** Steps that only a tracer that asks for them gets. */
    sealed interface Detail extends Trace {
        @Override
        default @Nullable Obj line(int tick) {
            return null;
        }
    }

    /** Opens a node's run. */
    sealed interface NodeRun extends Detail {
        @Override
        LiveNode node();

        @Override
        default Kind kind() {
            return Kind.NODE;
        }

        /** That of the input through which it runs. A hook, or a pin that is not declared, counts as a control. */
        default Input.Role role() {
            return Input.Role.CONTROL;
        }
    }

    /** Steps that only join others, and have no words. */
    sealed interface Joint extends Detail {
        @Override
        default Kind kind() {
            return Kind.JOINT;
        }

        @Override
        default String words() {
            return "";
        }
    }

    /** Opens the delivery of a bus event. A dropped one, of round 9 or of a tick cut short, reaches nobody. */
    record Delivery(BusEvent event, int round, boolean dropped) implements Trace {
        @Override
        public Kind kind() {
            return Kind.EVENT;
        }

        @Override
        public String words() {
            String to = event.to() == null ? "" : " to " + event.to();
            return "\"" + event.name() + (dropped ? "\" dropped" : "\" delivered") + to + " in round " + round
                    + Words.with(value());
        }

        @Override
        public Obj line(int tick) {
            return start("event", tick)
                    .with("round", round)
                    .with("name", event.name())
                    .with("data", event.data())
                    .with("by", Value.of(event.by()))
                    .with("to", Value.of(event.to()))
                    .with("dropped", Value.of(dropped));
        }

        @Override
        public Value value() {
            return event.data();
        }

        @Override
        public String eventName() {
            return event.name();
        }

        @Override
        public Ticket resumed() {
            return event.ticket();
        }
    }

    record Logged(
            @Override LiveNode node,
            @Nullable String label,
            @Override Value value) implements Trace {
        @Override
        public Kind kind() {
            return Kind.LOG;
        }

        @Override
        public String words() {
            return (label == null ? "" : label + ": ") + Words.of(value);
        }

        @Override
        public Obj line(int tick) {
            return on("log", tick, node.owner()).with("label", Value.of(label)).with("value", Values.encode(value));
        }
    }

    /** One of a behaviour's {@code outputs} fired. */
    record OutputFired(
            Behaviour behaviour, String name, @Override Value value) implements Trace {
        @Override
        public Kind kind() {
            return Kind.OUTPUT;
        }

        @Override
        public String words() {
            return "output " + name + " of " + behaviour.owner().name() + " fired" + Words.with(value);
        }

        @Override
        public Obj line(int tick) {
            return on("output", tick, behaviour.owner()).with("name", name).with("value", Values.encode(value));
        }
    }

    /** A script error, with the nodes that it concerns. */
    record Failed(String message, List<LiveNode> nodes) implements Trace {
        @Override
        public Kind kind() {
            return Kind.ERROR;
        }

        @Override
        public String words() {
            return message;
        }

        @Override
        public Obj line(int tick) {
            Arr places = Arr.of(
                    nodes, each -> Obj.EMPTY.with("entity", each.owner().name()).with("node", each.id()));
            return start("error", tick).with("message", message).withOptional("nodes", places);
        }

        @Override
        public @Nullable LiveNode node() {
            return nodes.isEmpty() ? null : nodes.get(0);
        }
    }

    record Warned(Warning warning) implements Trace {
        @Override
        public Kind kind() {
            return Kind.WARNING;
        }

        @Override
        public String words() {
            return warning.message();
        }

        @Override
        public @Nullable Obj line(int tick) {
            return null;
        }
    }

    /** Something that the simulator saw, and that the game would miss. */
    record Missed(String message) implements Trace {
        @Override
        public Kind kind() {
            return Kind.WARNING;
        }

        @Override
        public String words() {
            return message;
        }

        @Override
        public Obj line(int tick) {
            return Obj.EMPTY.with("kind", "warning").with("tick", tick).with("message", message);
        }
    }

    record Removed(LiveEntity entity) implements WorldChange {
        @Override
        public String words() {
            return entity.name() + " left the world";
        }

        @Override
        public Obj line(int tick) {
            return on("removed", tick, entity);
        }
    }

    /** A spawn joined the level, or a removed entity came back. */
    record Added(LiveEntity entity) implements WorldChange {
        @Override
        public String words() {
            return entity.name() + " joined the world";
        }

        @Override
        public Obj line(int tick) {
            return on("added", tick, entity);
        }
    }

    /** @param node null where its time ran out */
    record TextShown(@Override @Nullable LiveNode node, String slot, String text, String anchor)
            implements WorldChange {
        @Override
        public String words() {
            return "slot " + slot + (text.isEmpty() ? " is cleared" : " shows " + Words.of(new Str(text)));
        }

        @Override
        public Obj line(int tick) {
            Obj line = start("text", tick).with("slot", slot).with("text", text);
            return anchor.equals(Screen.ANCHORS.get(0)) ? line : line.with("anchor", anchor);
        }
    }

    /** A question came on show; or without choices, one was taken away unanswered. */
    record Asked(@Override @Nullable LiveNode node, Screen.Question question) implements WorldChange {
        @Override
        public String words() {
            return question.isOpen()
                    ? "the player is asked " + Words.of(new Str(question.text()))
                            + Words.with(Arr.of(question.choices(), Str::new))
                    : "the question is withdrawn";
        }

        @Override
        public Obj line(int tick) {
            return start("question", tick)
                    .with("text", question.text())
                    .with("choices", Arr.of(question.choices(), Str::new));
        }
    }

    /**
     * An order for an entity's look or audio, for the camera, or for the time scale.
     *
     * @param subject which of those, as the kind of its line
     */
    record Presented(
            @Override LiveNode node,
            String subject,
            @Nullable LiveEntity target,
            Obj order) implements WorldChange {
        @Override
        public String words() {
            return subject + (target == null ? "" : " of " + target.name()) + " set to " + Words.of(order);
        }

        @Override
        public Obj line(int tick) {
            return (target == null ? start(subject, tick) : on(subject, tick, target)).with("set", order);
        }
    }

    record Answered(@Override LiveNode node, int choice, String text) implements WorldChange {
        @Override
        public String words() {
            return "the player answered " + Words.of(new Str(text));
        }

        @Override
        public Obj line(int tick) {
            return at("answer", tick, node).with("choice", choice).with("text", text);
        }
    }

    /** Loading reached a stage: resource, load, loadProgress, loadError, loadFailed or loadComplete. */
    record LoadStage(String stage, @Nullable String url, double progress) implements WorldChange {
        @Override
        public String words() {
            return stage + (url == null ? "" : " " + url) + ", " + Math.round(100 * progress) + "%";
        }

        @Override
        public Obj line(int tick) {
            return start("load", tick)
                    .with("stage", stage)
                    .with("url", Value.of(url))
                    .with("progress", progress);
        }
    }

    /** The level is unloaded, and that one is loaded in its place; with none named, it restarts. */
    record LevelLeft(@Nullable String next, @Override Ticket resumed) implements WorldChange {
        @Override
        public String words() {
            return next == null ? "the level restarted" : "the game went to level " + next;
        }

        @Override
        public Obj line(int tick) {
            return next == null ? start("restart", tick) : start("level", tick).with("name", next);
        }
    }

    /** A stock PlaySound played. */
    record SoundPlayed(@Override LiveNode node, Obj sound) implements WorldChange {
        @Override
        public String words() {
            return "sound " + Words.of(sound);
        }

        @Override
        public Obj line(int tick) {
            return at("sound", tick, node).with("sound", Values.encode(sound));
        }
    }

    /** A node of the game's was called. */
    record Called(
            @Override LiveNode node, String pin, @Override Value value) implements WorldChange {
        @Override
        public String words() {
            return Words.of(node) + " was called on " + pin + Words.with(value);
        }

        @Override
        public Obj line(int tick) {
            return at("call", tick, node)
                    .with("type", node.type().name())
                    .with("pin", pin)
                    .with("value", Values.encode(value));
        }
    }

    /** A States node has left a state for another, or with {@code from} null, begins in its first. */
    record StateEntered(@Override LiveNode node, @Nullable String from, String state) implements Trace {
        @Override
        public Kind kind() {
            return Kind.VARIABLE;
        }

        @Override
        public String words() {
            return node.owner().name() + (from == null ? " started in the state" : " went from \"" + from + "\" to")
                    + " \"" + state + "\"";
        }

        @Override
        public @Nullable Obj line(int tick) {
            return null;
        }

        @Override
        public Value value() {
            return new Str(state);
        }
    }

    /** Opens something done to the run from outside. It is routine if it is movement, as in every tick of a drag, or a key. */
    record Stimulus(String description, @Override Value value, boolean routine) implements Detail {
        @Override
        public Kind kind() {
            return Kind.INPUT;
        }

        @Override
        public String words() {
            return "by hand or scenario: " + description + Words.with(value);
        }
    }

    /** Opens the firing of a behaviour's input, by its binding or by hand. */
    record Entered(
            Behaviour behaviour, String input, @Override Value value) implements Detail {
        @Override
        public Kind kind() {
            return Kind.ENGINE;
        }

        @Override
        public String words() {
            String owner = behaviour.owner().name();
            boolean bound = input.equals(Blueprint.ENTRY) && !owner.equals(Content.LONE);
            return (bound ? behaviour.plan().event() : "input " + input) + " of " + owner + " fired"
                    + Words.with(value);
        }
    }

    /** From one of its hooks. */
    record HookCalled(
            @Override LiveNode node, Hook hook, @Override Value value) implements NodeRun {
        @Override
        public String words() {
            return Words.of(node) + (hook == Hook.HEARD ? " heard the event" : " ran on its " + hook.label());
        }
    }

    /** From an input pin. */
    record PinReceived(
            @Override LiveNode node,
            String pin,
            @Override Input.Role role,
            @Override Value value) implements NodeRun {
        @Override
        public String words() {
            return Words.of(node) + (pin.equals("in") ? " ran" : " got its pin \"" + pin + "\"") + Words.with(value);
        }

        @Override
        public Obj line(int tick) {
            return at("node", tick, node).with("pin", pin).with("value", Values.encode(value));
        }
    }

    /** An event joined the bus's queue. The run of the node that sent it tells of it, unless it is a contact. */
    record Sent(BusEvent event) implements Detail {
        @Override
        public Kind kind() {
            return event.contact() == null ? Kind.JOINT : Kind.ENGINE;
        }

        @Override
        public String words() {
            return event.contact() == null ? "" : "the engine saw a " + event.name() + ": " + Words.of(event.data());
        }

        @Override
        public Ticket issued() {
            return event.ticket();
        }
    }

    /** Opens an immediate event: a tree dispatch, a local emit, a global event, a key, or a variable's change. */
    record Dispatched(Topic topic, @Override Value value, boolean local, boolean bubbles) implements Detail {
        @Override
        public Kind kind() {
            return topic.isVariable() ? Kind.JOINT : Kind.EVENT;
        }

        @Override
        public String words() {
            if (topic.channel() == Topic.Channel.KEY) {
                return "the key " + topic.name() + (value.asBool(false) ? " went down" : " came up");
            }
            String place = topic.isTree() ? " on " + topic.place() : "";
            return topic.isVariable() ? "" : "\"" + topic.name() + "\" dispatched" + place + Words.with(value);
        }

        @Override
        public @Nullable String eventName() {
            return topic.isVariable() ? null : topic.name();
        }
    }

    record VariableChanged(
            Scope scope,
            String name,
            Value before,
            @Override Value value) implements Detail {
        @Override
        public Kind kind() {
            return Kind.VARIABLE;
        }

        @Override
        public String words() {

            return name + (scope.owner().isEmpty() ? "" : " of " + scope.owner()) + " changed from " + Words.of(before)
                    + " to " + Words.of(value);
        }
    }

    /** Opens the firing of an output pin, whose links run inside it. */
    record PinFired(
            @Override LiveNode node, String pin, @Override Value value) implements Joint {}

    /** Who is to hear the delivery or dispatch that is open, fixed now. Each then gets a hook call or is skipped. */
    record Receivers(List<Subscription> subscriptions) implements Joint {}

    /** A receiver's turn came after it had unsubscribed or its entity had left. */
    record Skipped(@Override LiveNode node) implements Joint {}

    /** Opens a tree dispatch's visit to one entity: phase 1 is capture, 2 the target, 3 bubbling. */
    record Visited(String entity, int phase) implements Joint {}

    record PropagationStopped(boolean immediately) implements Joint {}

    /** Work was put off: a timer started, a spawn or a resource asked for. */
    record Deferred(@Override Ticket issued) implements Joint {}

    /** Opens the continuation of work that was put off under that ticket. */
    record Resumed(@Override Ticket resumed) implements Joint {}

    private static Obj start(String kind, int tick) {
        return Obj.EMPTY.with("kind", kind).with("tick", tick);
    }

    private static Obj on(String kind, int tick, LiveEntity entity) {
        return start(kind, tick).with("entity", entity.name());
    }

    private static Obj at(String kind, int tick, LiveNode node) {
        return on(kind, tick, node.owner()).with("node", node.id());
    }
}
