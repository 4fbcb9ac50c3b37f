package dev.tickwire.sim.timeline;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.Hierarchy;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Ticket;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.plan.BindingPlan;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Happening.Kind;
import dev.tickwire.sim.timeline.Happening.Outcome;
import dev.tickwire.sim.timeline.Happening.Visit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells which steps of a tick are happenings, and makes each as it stands at its start. */
final class Happenings {
    private record Sending(int step, @Nullable Happening cause) {}

    private final Map<Ticket, Sending> sendings = new HashMap<>();
    private final Map<LiveNode, Site> sites = new HashMap<>();

    void noteSending(BusEvent event, int step, @Nullable Happening cause) {
        sendings.put(event.ticket(), new Sending(step, cause));
    }

    @Nullable
    Happening of(Trace step, Cursor cursor) {
        if (step instanceof Trace.Delivery delivery) {
            return delivered(delivery, cursor);
        }
        if (step instanceof Trace.Dispatched dispatched && step.eventName() != null) {
            return dispatched(dispatched, cursor);
        }
        if (step instanceof Trace.Stimulus && cursor.depth() == 0) {
            // Movement comes in every tick of a drag, and a key has a row as the event that it is.
            Step input = cursor.currentInput();
            return input instanceof Step.Move
                            || input instanceof Step.Steer
                            || input instanceof Step.Press
                            || input instanceof Step.Release
                    ? null
                    : new Happening(Kind.INPUT, input.describe(), input.carried(), cursor.position());
        }
        if (step instanceof Trace.Entered entered && cursor.depth() == 0) {
            return binding(entered, cursor);
        }
        if (step instanceof Trace.HookCalled called && called.hook() == Hook.TIMER) {
            Happening timer = new Happening(Kind.TIMER, site(called.node()).title(), Null.NULL, cursor.position());
            timer.sender = site(called.node());
            return timer;
        }
        if (step instanceof Trace.HookCalled called && (called.hook() == Hook.RESOURCE || called.hook() == Hook.LOAD)) {
            Happening stage = new Happening(Kind.LOAD, called.hook().label(), Null.NULL, cursor.position());
            stage.sender = site(called.node());
            stage.to = stage.sender.entity();
            return stage;
        }
        if (step instanceof Trace.LoadStage load) {
            Obj data = Obj.EMPTY.with("progress", load.progress()).with("url", Value.of(load.url()));
            Happening stage = new Happening(Kind.LOAD, load.stage(), data, cursor.position());
            stage.fromEngine = true;
            return stage;
        }
        if (step instanceof Trace.Failed failure) {
            Happening error = new Happening(Kind.ERROR, failure.message(), Null.NULL, cursor.position());
            error.sender = siteOrNull(step.node());
            return error;
        }
        return null;
    }

    /** Attachments and {@code tick$} fire for every entity alike, and would bury the rest. */
    private static @Nullable Happening binding(Trace.Entered entered, Cursor cursor) {
        BindingPlan binding = entered.behaviour().plan();
        if (binding.isAttachment() || binding.event().equals(EntityClass.TICK)) {
            return null;
        }
        Happening happening = new Happening(Kind.BINDING, binding.event(), entered.value(), cursor.position());
        happening.to = entered.behaviour().owner().name();
        happening.fromEngine = true;
        return happening;
    }

    private Happening delivered(Trace.Delivery delivery, Cursor cursor) {
        BusEvent event = delivery.event();
        Happening happening = new Happening(Kind.BUS, event.name(), event.data(), cursor.position());
        Sending sending = sendings.remove(event.ticket());
        happening.sentAt = sending == null ? -1 : sending.step();
        happening.cause = sending == null ? null : sending.cause();
        happening.sender = siteOrNull(event.sender());
        happening.fromEngine = event.contact() != null;
        happening.to = event.to();
        happening.round = delivery.round();
        if (delivery.dropped()) {
            happening.outcome = delivery.round() > Bus.ROUNDS ? Outcome.DROPPED : Outcome.CUT_OFF;
        } else {
            boolean gone = event.to() != null
                    && !(event.targetAlive()
                            && cursor.simulation().run().entities().isInWorld(event.to()));
            happening.outcome = gone ? Outcome.TARGET_GONE : Outcome.NO_LISTENER;
        }
        return happening;
    }

    private Happening dispatched(Trace.Dispatched dispatched, Cursor cursor) {
        Topic topic = dispatched.topic();
        Kind kind = topic.isTree()
                ? dispatched.local() ? Kind.LOCAL : Kind.TREE
                : topic.channel() == Topic.Channel.KEY ? Kind.KEY : Kind.GLOBAL;
        Happening happening = new Happening(kind, topic.name(), dispatched.value(), cursor.position());
        happening.sender = siteOrNull(cursor.caller());
        happening.fromEngine = kind == Kind.GLOBAL;
        happening.to = topic.isTree() ? topic.place() : null;
        happening.outcome = Outcome.NO_LISTENER;
        if (kind == Kind.TREE) {
            happening.route = route(
                    topic.place(),
                    dispatched.bubbles(),
                    cursor.simulation().run().hierarchy());
        }
        return happening;
    }

    private static List<Visit> route(String target, boolean bubbles, Hierarchy hierarchy) {
        Deque<Visit> route = new ArrayDeque<>(List.of(new Visit(target, 2)));
        for (String ancestor : hierarchy.ancestorsOf(target)) {
            route.addFirst(new Visit(ancestor, 1));
            if (bubbles) {
                route.addLast(new Visit(ancestor, 3));
            }
        }
        return List.copyOf(route);
    }

    Site site(LiveNode node) {
        return sites.computeIfAbsent(node, Site::of);
    }

    private @Nullable Site siteOrNull(@Nullable LiveNode node) {
        return node == null ? null : site(node);
    }
}
