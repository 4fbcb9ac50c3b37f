package dev.tickwire.sim.timeline;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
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
import dev.tickwire.sim.timeline.Happening.Kind;
import dev.tickwire.sim.timeline.Happening.Outcome;
import dev.tickwire.sim.timeline.Happening.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the outline of the tick that it observes. */
final class OutlineBuilder implements Observer {
    /** Happenings and receivers together: room for the bus's 100,000 events, each with a few. */
    private static final int MOST_KEPT = 400_000;

    private record Sending(int step, @Nullable Happening cause) {}

    /** A happening that has not ended. */
    private static final class Open {
        final Happening happening;
        final int depth;
        int nextTurn;

        @Nullable
        Receiver hearing;

        @Nullable
        Visit visit;

        Open(Happening happening, int depth) {
            this.happening = happening;
            this.depth = depth;
        }
    }

    private final int tick;
    private final List<Outline.Stage> stages = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Ticket, Sending> sendings = new HashMap<>();
    private final Map<LiveNode, Site> sites = new HashMap<>();
    private int kept;
    private int lastFiring = -1;
    private int omitted;

    OutlineBuilder(int tick) {
        this.tick = tick;
    }

    /** The name of the event that a step delivers or dispatches, if it does. A variable's change is no event. */
    static @Nullable String eventName(Trace step) {
        if (step instanceof Trace.Dispatched dispatched) {
            return dispatched.topic().isVariable() ? null : dispatched.topic().name();
        }
        return step instanceof Trace.Delivery delivery ? delivery.event().name() : null;
    }

    static Value eventData(Trace step) {
        return step instanceof Trace.Delivery delivery
                ? delivery.event().data()
                : step instanceof Trace.Dispatched dispatched ? dispatched.data() : Null.NULL;
    }

    Outline build() {
        return new Outline(tick, List.copyOf(stages), omitted);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.PinReceived || step instanceof Trace.PinFired) {
            lastFiring = cursor.index();
            return;
        }
        Open inner = open.peek();
        Happening around = inner == null ? null : inner.happening;
        if (step instanceof Trace.Sent sent) {
            sendings.put(sent.event().ticket(), new Sending(cursor.index(), around));
        } else if (step instanceof Trace.PropagationStopped stop) {
            stopped(stop.immediately());
        } else if (inner != null && isDirectlyIn(inner, cursor)) {
            follow(inner, step, cursor);
        }
        Happening happening = happening(step, cursor);
        if (happening != null && hasRoom()) {
            file(happening, around, cursor);
        }
    }

    private boolean hasRoom() {
        omitted += kept < MOST_KEPT ? 0 : 1;
        return kept++ < MOST_KEPT;
    }

    private static boolean isDirectlyIn(Open inner, Cursor cursor) {
        return cursor.depth() == inner.depth + (inner.visit == null ? 1 : 2);
    }

    private @Nullable Happening happening(Trace step, Cursor cursor) {
        if (step instanceof Trace.Delivery delivery) {
            return delivered(delivery, cursor);
        }
        if (step instanceof Trace.Dispatched dispatched && eventName(step) != null) {
            return dispatched(dispatched, cursor);
        }
        if (step instanceof Trace.Stimulus stimulus && cursor.depth() == 0) {
            boolean steering =
                    stimulus.step().has("position") || stimulus.step().has("velocity");
            return steering
                    ? null
                    : new Happening(
                            Kind.INPUT,
                            Words.inputOf(stimulus).describe(),
                            Values.decode(stimulus.step().get("value")),
                            cursor.position());
        }
        if (step instanceof Trace.Entered entered && cursor.depth() == 0) {
            return binding(entered, cursor);
        }
        if (step instanceof Trace.HookCalled called && called.hook() == Hook.TIMER) {
            Happening timer = new Happening(
                    Kind.TIMER,
                    called.node().type().name() + " " + called.node().id(),
                    Null.NULL,
                    cursor.position());
            timer.sender = site(called.node());
            return timer;
        }
        if (step instanceof Trace.LoadStage load) {
            Obj data = Obj.EMPTY.with("progress", load.progress()).with("url", Value.of(load.url()));
            Happening stage = new Happening(Kind.LOAD, load.stage(), data, cursor.position());
            stage.fromEngine = true;
            return stage;
        }
        if (step instanceof Trace.Failed failure) {
            Happening error = new Happening(Kind.ERROR, failure.message(), Null.NULL, cursor.position());
            error.sender = siteOrNull(Words.subject(step));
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
        Happening happening = new Happening(kind, topic.name(), dispatched.data(), cursor.position());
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

    private void file(Happening happening, @Nullable Happening around, Cursor cursor) {
        if (around != null) {
            happening.cause = around;
            happening.round = around.round;
            happening.depth = around.depth + 1;
        } else if (happening.kind() == Kind.ERROR) {
            happening.round = cursor.round();
        }
        if (stages.isEmpty() || stages.get(stages.size() - 1).round() != happening.round) {
            stages.add(new Outline.Stage(happening.round, new ArrayList<>()));
        }
        stages.get(stages.size() - 1).happenings().add(happening);
        if (happening.kind() != Kind.ERROR && happening.kind() != Kind.LOAD) {
            open.push(new Open(happening, cursor.depth()));
        }
    }

    /** Notes whose turn it is to hear the event that is open. */
    private void follow(Open event, Trace step, Cursor cursor) {
        List<Receiver> receivers = event.happening.receivers;
        if (step instanceof Trace.Visited visited) {
            event.visit = new Visit(visited.entity(), visited.phase());
        } else if (step instanceof Trace.Receivers listeners) {
            event.nextTurn = receivers.size();
            listeners.subscriptions().forEach(each -> addReceiver(event, each.node(), Receiver.howOf(each)));
        } else if (step instanceof Trace.Skipped) {
            takeTurn(event, Receiver.Fate.GONE, cursor);
        } else if (step instanceof Trace.HookCalled called && event.happening.outcome != Outcome.NONE) {
            if (called.hook() != Hook.HEARD) {
                addReceiver(event, called.node(), "hook");
            }
            takeTurn(event, Receiver.Fate.HEARD, cursor);
        }
    }

    private void addReceiver(Open event, LiveNode node, String how) {
        if (hasRoom()) {
            if (event.happening.receivers.isEmpty()) {
                event.happening.receivers = new ArrayList<>(2);
            }
            event.happening.receivers.add(new Receiver(
                    site(node), how, event.visit == null ? -1 : event.happening.route.indexOf(event.visit)));
        }
    }

    private static void takeTurn(Open event, Receiver.Fate fate, Cursor cursor) {
        Happening happening = event.happening;
        if (fate == Receiver.Fate.HEARD) {
            happening.outcome = Outcome.HEARD;
        } else if (happening.outcome == Outcome.NO_LISTENER) {
            happening.outcome = Outcome.LISTENERS_GONE;
        }
        if (event.nextTurn < happening.receivers.size()) {
            Receiver receiver = happening.receivers.get(event.nextTurn++);
            receiver.fate = fate;
            receiver.startsAt = cursor.index();
            receiver.endsAt = cursor.index();
            event.hearing = fate == Receiver.Fate.HEARD ? receiver : null;
        }
    }

    private void stopped(boolean immediately) {
        for (Open each : open) {
            if (each.visit != null) {
                each.happening.stoppedAt = each.visit;
                each.happening.stoppedImmediately |= immediately;
                return;
            }
        }
    }

    @Override
    public void closed(Trace step, Cursor cursor) {
        Open inner = open.peek();
        if (inner == null) {
            return;
        }
        if (cursor.depth() == inner.depth) {
            inner.happening.endsAt = cursor.index();
            open.pop();
            dropIfIdleTimer(inner.happening);
        } else if (cursor.depth() == inner.depth + 1 && step instanceof Trace.Visited) {
            inner.visit = null;
        } else if (inner.hearing != null && isDirectlyIn(inner, cursor)) {
            inner.hearing.endsAt = cursor.index();
            inner.hearing = null;
        }
    }

    /** Nodes that work over time have a timer in every tick; one that led to nothing is not worth a row. */
    private void dropIfIdleTimer(Happening ended) {
        List<Happening> stage = stages.get(stages.size() - 1).happenings();
        if (ended.kind() == Kind.TIMER
                && lastFiring < ended.position().step()
                && stage.get(stage.size() - 1) == ended) {
            stage.remove(stage.size() - 1);
            stages.removeIf(each -> each.happenings().isEmpty());
        }
    }

    private Site site(LiveNode node) {
        return sites.computeIfAbsent(node, Site::of);
    }

    private @Nullable Site siteOrNull(@Nullable LiveNode node) {
        return node == null ? null : site(node);
    }
}
