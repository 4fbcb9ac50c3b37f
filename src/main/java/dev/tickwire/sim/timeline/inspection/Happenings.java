package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.plan.BindingPlan;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.Happening.Kind;
import dev.tickwire.sim.timeline.inspection.Hearing.Outcome;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.NodeSite;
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
        if (step instanceof Trace.Stimulus && outermost) {
            // Movement comes in every tick of a drag, and a key has a row as the event that it is.
            Step input = cursor.currentInput();
            return input instanceof Step.Move
                            || input instanceof Step.Steer
                            || input instanceof Step.Press
                            || input instanceof Step.Release
                    ? null
                    : plain(Kind.INPUT, input.describe(), input.carried(), null, null);
        }
        if (step instanceof Trace.Entered entered && outermost) {
            // Attachments and tick$ fire for every entity alike, and would bury the rest.
            BindingPlan binding = entered.behaviour().plan();
            return binding.isAttachment() || binding.event().equals(EntityClass.TICK)
                    ? null
                    : plain(
                            Kind.BINDING,
                            binding.event(),
                            step.value(),
                            null,
                            entered.behaviour().owner().name());
        }
        if (step instanceof Trace.HookCalled called) {
            LiveNode node = called.node();
            return switch (called.hook()) {
                case TIMER -> plain(Kind.TIMER, cursor.site(node).title(), Null.NULL, node, null);
                case RESOURCE, LOAD ->
                    plain(
                            Kind.LOAD,
                            called.hook().label(),
                            Null.NULL,
                            node,
                            node.owner().name());
                default -> null;
            };
        }
        if (step instanceof Trace.LoadStage load) {
            Obj data = Obj.EMPTY.with("progress", load.progress()).with("url", Value.of(load.url()));
            return plain(Kind.LOAD, load.stage(), data, null, null);
        }
        return step.kind() == Trace.Kind.ERROR
                ? plain(Kind.ERROR, step.words(cursor), Null.NULL, step.node(), null)
                : null;
    }

    private Happening delivered(Trace.Delivery delivery) {
        BusEvent event = delivery.event();
        boolean gone = event.to() != null
                && !(event.targetAlive() && cursor.run().entities().isInWorld(event.to()));
        Outcome outcome = delivery.dropped()
                ? delivery.round() > Bus.ROUNDS ? Outcome.DROPPED : Outcome.CUT_OFF
                : gone ? Outcome.TARGET_GONE : Outcome.NO_LISTENER;
        NodeSite sender = cursor.siteOrNull(event.sender());
        Hearing hearing = new Hearing(outcome, List.of());
        return new Happening(
                cursor.position(),
                Kind.BUS,
                event.name(),
                event.data(),
                sender,
                event.to(),
                sending,
                delivery.round(),
                0,
                hearing);
    }

    private Happening dispatched(Trace.Dispatched dispatched) {
        Topic topic = dispatched.topic();
        Kind kind = topic.isTree()
                ? dispatched.local() ? Kind.LOCAL : Kind.TREE
                : topic.channel() == Topic.Channel.KEY ? Kind.KEY : Kind.GLOBAL;
        Hearing hearing = new Hearing(
                Outcome.NO_LISTENER, kind == Kind.TREE ? route(topic.place(), dispatched.bubbles()) : List.of());
        return make(
                kind,
                topic.name(),
                dispatched.value(),
                cursor.caller(),
                topic.isTree() ? topic.place() : null,
                hearing);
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
        int round = around != null ? around.round() : kind == Kind.ERROR ? cursor.round() : 0;
        int depth = around == null ? 0 : around.depth() + 1;
        return new Happening(
                cursor.position(), kind, name, data, cursor.siteOrNull(sender), to, sending, round, depth, hearing);
    }
}
