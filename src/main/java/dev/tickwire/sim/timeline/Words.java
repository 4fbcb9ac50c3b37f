package dev.tickwire.sim.timeline;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.NodeLabel;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Steps and values as a designer reads them. */
public final class Words {
    private static final int LONGEST = 300;

    /** Each part takes a character at least, so what is left out would have been cut anyway. */
    private static final int MOST_PARTS = LONGEST;

    private Words() {}

    /** A value on one line, with text in quotes, cut short if long. */
    public static String of(Value value) {
        return clip(
                value instanceof Str text
                        ? "\"" + text.value() + "\""
                        : Values.display(abridged(value, new int[] {MOST_PARTS})));
    }

    /** Keeps a value's first parts, so that the cost of words does not depend on its size. */
    private static Value abridged(Value value, int[] partsLeft) {
        if (value instanceof Obj object) {
            Obj kept = Obj.EMPTY;
            for (int i = 0; i < object.size() && partsLeft[0]-- > 0; i++) {
                kept = kept.with(object.key(i), abridged(object.value(i), partsLeft));
            }
            return kept;
        }
        List<Value> kept = new ArrayList<>();
        for (int i = 0; i < value.items().size() && partsLeft[0]-- > 0; i++) {
            kept.add(abridged(value.items().get(i), partsLeft));
        }
        return value instanceof Arr ? new Arr(kept) : value;
    }

    /** The {@link NodeLabel} of a node of the document. */
    public static String ofNode(Content content, Catalog catalog, String blueprint, String id) {
        return content.blueprintOrEmpty(blueprint).nodes().stream()
                .filter(node -> node.id().equals(id))
                .findFirst()
                .map(node -> NodeLabel.of(node, catalog.signature(node, content)))
                .orElse("a deleted node");
    }

    /** The same labels, with a number after each repeat, so that they can be told apart in a list. */
    public static List<String> numbered(List<String> labels) {
        Map<String, Integer> seen = new HashMap<>();
        List<String> distinct = new ArrayList<>();
        for (String label : labels) {
            int count = seen.merge(label, 1, Integer::sum);
            distinct.add(count == 1 ? label : label + " (" + count + ")");
        }
        return distinct;
    }

    private static String clip(String text) {
        return Phrases.shortened(text, LONGEST).replace('\n', ' ');
    }

    private static String with(Value value) {
        return value.isNull() ? "" : " with " + of(value);
    }

    /** The node that a step itself names. */
    static @Nullable LiveNode subject(Trace step) {
        if (step instanceof Trace.Logged log) {
            return log.node();
        }
        if (step instanceof Trace.Failed failure) {
            return failure.nodes().isEmpty() ? null : failure.nodes().get(0);
        }
        if (step instanceof Trace.TextShown shown) {
            return shown.node();
        }
        if (step instanceof Trace.SoundPlayed played) {
            return played.node();
        }
        return step instanceof Trace.Called call ? call.node() : Site.runningIn(step);
    }

    /** Empty for the steps that only join others. */
    static String of(Trace step, Cursor cursor) {
        if (step instanceof Trace.Stimulus) {
            return "by hand or scenario: " + ofInput(cursor.input());
        }
        if (step instanceof Trace.Detail detail) {
            return ofDetail(detail, cursor);
        }
        if (step instanceof Trace.Delivery delivery) {
            BusEvent event = delivery.event();
            return "\"" + event.name() + "\" " + (delivery.dropped() ? "dropped" : "delivered")
                    + (event.to() == null ? "" : " to " + event.to()) + " in round " + delivery.round()
                    + with(event.data());
        }
        if (step instanceof Trace.Logged log) {
            return (log.label() == null ? "" : log.label() + ": ") + of(log.value());
        }
        if (step instanceof Trace.OutputFired output) {
            return "output " + output.name() + " of " + output.behaviour().owner() + " fired" + with(output.value());
        }
        if (step instanceof Trace.Removed removed) {
            return removed.entity() + " left the world";
        }
        if (step instanceof Trace.Added added) {
            return added.entity() + " joined the world";
        }
        if (step instanceof Trace.Failed failure) {
            return failure.message();
        }
        if (step instanceof Trace.Warned warned) {
            return warned.warning().message();
        }
        if (step instanceof Trace.TextShown shown) {
            return "slot " + shown.slot() + " shows " + of(new Str(shown.text()));
        }
        if (step instanceof Trace.LoadStage load) {
            return load.stage() + (load.url() == null ? "" : " " + load.url()) + ", "
                    + Math.round(100 * load.progress()) + "%";
        }
        if (step instanceof Trace.SoundPlayed played) {
            return "sound " + of(played.sound());
        }
        if (step instanceof Trace.Called call) {
            return Site.of(call.node()).label() + " was called on " + call.pin() + with(call.value());
        }
        return "the level restarted";
    }

    private static String ofDetail(Trace.Detail step, Cursor cursor) {
        if (step instanceof Trace.PinReceived received) {
            return Site.of(received.node()).label()
                    + (received.pin().equals("in") ? " ran" : " got its pin \"" + received.pin() + "\"")
                    + with(received.value());
        }
        if (step instanceof Trace.HookCalled called) {
            return Site.of(called.node()).label()
                    + (called.hook() == Hook.HEARD
                            ? " heard the event"
                            : " ran on its " + called.hook().label());
        }
        if (step instanceof Trace.Entered entered) {
            Behaviour behaviour = entered.behaviour();
            String what = entered.input().equals(Blueprint.ENTRY)
                            && !behaviour.owner().name().equals(Content.LONE)
                    ? behaviour.plan().event()
                    : "input " + entered.input();
            return what + " of " + behaviour.owner() + " fired" + with(entered.value());
        }

        if (step instanceof Trace.Sent sent) {
            BusEvent event = sent.event();
            return event.contact() == null
                    ? "\"" + event.name() + "\" joined the queue"
                    : "the engine saw a " + event.name() + ": " + of(event.data());
        }
        if (step instanceof Trace.Dispatched dispatched) {
            Topic topic = dispatched.topic();
            if (topic.channel() == Topic.Channel.KEY) {
                return "the key " + topic.name() + (dispatched.data().asBool(false) ? " went down" : " came up");
            }
            return Happenings.eventName(step) == null
                    ? ""
                    : "\"" + topic.name() + "\" dispatched" + (topic.isTree() ? " on " + topic.place() : "")
                            + with(dispatched.data());
        }
        if (step instanceof Trace.VariableChanged change) {
            String owner = ownerOf(change.scope(), cursor);
            return change.name() + owner + " changed from " + of(change.before()) + " to " + of(change.after());
        }
        return "";
    }

    /** A behaviour's scope has the ids of Subgraph nodes in its own, so it is named as its instance where that is at hand. */
    private static String ownerOf(Scope scope, Cursor cursor) {
        LiveNode setter = cursor.caller();
        int at = setter == null ? -1 : setter.behaviour().scopes().indexOf(scope);
        if (setter == null || at < 0) {
            return scope.kind() == Scope.Kind.LEVEL ? "" : " of " + scope.id();
        }
        return " of "
                + Instance.of(
                                setter.behaviour(),
                                setter.behaviour().plan().graph().scopes().get(at))
                        .label();
    }

    /** What a step does, without its value. */
    public static String briefly(Step step) {
        return step instanceof Step.Resource resource && resource.seconds() != null && resource.seconds() > 0
                ? step.describe() + " after " + of(Value.of(resource.seconds())) + " s"
                : step.describe();
    }

    /** What a step does, with its value. */
    public static String ofInput(Step step) {
        return briefly(step) + with(Values.decode(step.toJson().get("value")));
    }
}
