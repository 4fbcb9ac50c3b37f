package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.timeline.inspection.Happening.Kind;
import dev.tickwire.sim.timeline.inspection.Hearing.Outcome;
import dev.tickwire.sim.timeline.replay.Cursor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the step that a cursor has reached starts a happening, and makes it.
 *
 * @param around the happening that is open
 */
record Happenings(
        Cursor cursor, Happening.Sending sending, @Nullable Happening around) {

    @Nullable
    Happening of(Trace step) {
        boolean outermost = cursor.enclosing().isEmpty();
        if (step instanceof Trace.Delivery delivery) {
            return delivered(delivery);
        }
        if (step instanceof Trace.Dispatched dispatched && step.kind() == Trace.Kind.EVENT) {
            return dispatched(dispatched);
        }
        if (step instanceof Trace.Stimulus input && outermost && !input.routine()) {
            return plain(Kind.INPUT, input.description(), input.value(), null, null);
        }
        if (step instanceof Trace.Answered answered && around == null) {
            return plain(Kind.INPUT, "answer " + Words.of(Value.of(answered.text())), Null.NULL, null, null);
        }
        if (step instanceof Trace.Entered entered && outermost) {
            // Attachments and tick$ fire for every entity alike, and would bury the rest.
            BindingPlan binding = entered.behaviour().plan();
            String owner = entered.behaviour().owner().name();
            boolean routine = binding.isAttachment() || binding.event().equals(EntityClass.TICK);
            return routine ? null : plain(Kind.BINDING, binding.event(), step.value(), null, owner);
        }
        if (step instanceof Trace.HookCalled called) {
            LiveNode node = called.node();
            String owner = node.owner().name();
            return switch (called.hook()) {
                case TIMER -> plain(Kind.TIMER, cursor.site(node).title(), Null.NULL, node, null);
                case RESOURCE, LOAD -> plain(Kind.LOAD, called.hook().label(), Null.NULL, node, owner);
                default -> null;
            };
        }
        if (step instanceof Trace.LoadStage load) {
            Obj data = Obj.EMPTY.with("progress", load.progress()).with("url", Value.of(load.url()));
            return plain(Kind.LOAD, load.stage(), data, null, null);
        }
        return step.kind() == Trace.Kind.ERROR ? plain(Kind.ERROR, step.words(), Null.NULL, step.node(), null) : null;
    }

    private Happening delivered(Trace.Delivery delivery) {
        BusEvent event = delivery.event();
        boolean gone = event.to() != null
                && !(event.targetAlive() && cursor.run().entities().isInWorld(event.to()));
        Outcome outcome = delivery.dropped()
                ? delivery.round() > Bus.ROUNDS ? Outcome.DROPPED : Outcome.CUT_OFF
                : gone ? Outcome.TARGET_GONE : Outcome.NO_LISTENER;
        return make(Kind.BUS, event.name(), event.data(), event.sender(), event.to(), new Hearing(outcome, List.of()));
    }

    private Happening dispatched(Trace.Dispatched dispatched) {
        Topic topic = dispatched.topic();
        Kind kind = topic.isTree()
                ? dispatched.local() ? Kind.LOCAL : Kind.TREE
                : topic.channel() == Topic.Channel.KEY ? Kind.KEY : Kind.GLOBAL;
        Outcome unheard =
                kind == Kind.KEY && cursor.world().steersWith(topic.name()) ? Outcome.STEERS : Outcome.NO_LISTENER;
        Hearing hearing =
                new Hearing(unheard, kind == Kind.TREE ? route(topic.place(), dispatched.bubbles()) : List.of());
        String target = topic.isTree() ? topic.place() : null;
        return make(kind, topic.name(), dispatched.value(), cursor.caller(), target, hearing);
    }

    private List<Trace.Visited> route(String target, boolean bubbles) {
        Deque<Trace.Visited> route = new ArrayDeque<>(List.of(new Trace.Visited(target, 2)));
        for (String ancestor : cursor.run().hierarchy().ancestorsOf(target)) {
            route.addFirst(new Trace.Visited(ancestor, 1));
            if (bubbles) {
                route.addLast(new Trace.Visited(ancestor, 3));
            }
        }
        return List.copyOf(route);
    }

    private Happening plain(Kind kind, String name, Value data, @Nullable LiveNode sender, @Nullable String to) {
        return make(kind, name, data, sender, to, new Hearing(Outcome.NONE, List.of()));
    }

    private Happening make(
            Kind kind, String name, Value data, @Nullable LiveNode sender, @Nullable String to, Hearing hearing) {
        int round = around != null ? around.round() : kind == Kind.BUS || kind == Kind.ERROR ? cursor.round() : 0;
        int depth = around == null ? 0 : around.depth() + 1;
        return new Happening(
                cursor.position(), kind, name, data, cursor.siteOrNull(sender), to, sending, round, depth, hearing);
    }
}
