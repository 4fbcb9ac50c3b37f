package dev.tickwire.runtime;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The queued event bus: what is sent waits for the flush, and is delivered there in rounds. */
public final class Bus {

    public static final int ROUNDS = 8;
    public static final int MOST_PER_TICK = 100_000;

    /** The names that only the engine publishes: the two of contacts, then the two that the game's code may. */
    public static final List<String> RESERVED = List.of("trigger", "collision", "ui-activated", "hold-broken");

    /** Behaviour order; in each, {@code onEvent} first; then as subscribed. */
    private static final Comparator<Subscription> HEARING_ORDER = (a, b) -> {
        int byBehaviour = Integer.compare(
                a.node().behaviour().order(), b.node().behaviour().order());
        int byKind = Boolean.compare(b.isOnEvent(), a.isOnEvent());
        return byBehaviour != 0 ? byBehaviour : byKind != 0 ? byKind : Double.compare(a.sequence, b.sequence);
    };

    private final LevelRun run;
    private final List<BusEvent> queue = new ArrayList<>();
    private int sentThisTick;

    Bus(LevelRun run) {
        this.run = run;
    }

    /**
     * Queues an event.
     *
     * @param sender null from outside the level
     * @param to null for a broadcast
     * @throws ScriptError if the name is not the sender's to use
     */
    public void send(@Nullable LiveNode sender, String name, Value data, @Nullable String to) {
        int reserved = RESERVED.indexOf(name);
        if (reserved >= 0 && (sender != null || reserved < 2)) {
            throw new ScriptError("only the engine may send \"" + name + "\"");
        }
        boolean alive = to == null || run.entities().isInWorld(to);
        enqueue(new BusEvent(run.nextTicket(), name, Values.toData(Operands.bounded(data)), sender, to, alive, null));
    }

    /** Queues a contact, as one item: its participants' hooks, then its published form. */
    public void publish(Contact contact) {
        String name = contact.isTrigger() ? "trigger" : "collision";
        enqueue(new BusEvent(run.nextTicket(), name, Null.NULL, null, null, true, contact));
    }

    private void enqueue(BusEvent event) {
        if (run.firings().isHalted()) {
            return;
        }
        if (++sentThisTick > MOST_PER_TICK) {
            run.firings().endTick("more than " + MOST_PER_TICK + " events in one tick");
            return;
        }
        queue.add(event);
        run.firings().detail(new Trace.Sent(event));
    }

    void flush() {
        Firings firings = run.firings();
        for (int round = 1; !queue.isEmpty(); round++) {
            List<BusEvent> events = new ArrayList<>(queue);
            queue.clear();
            for (BusEvent event : events) {
                boolean dropped = round > ROUNDS || firings.isHalted();
                firings.tracer().open(new Trace.Delivery(event, round, dropped));
                if (!dropped) {
                    deliver(event);
                }
                firings.tracer().close();
            }
            if (round > ROUNDS && !firings.isHalted()) {
                firings.tracer()
                        .note(new Trace.Failed("event cascade exceeded " + ROUNDS + " rounds", senders(events)));
            }
        }
        sentThisTick = 0;
    }

    private void deliver(BusEvent event) {
        List<Subscription> receivers = receivers(event);
        Contact contact = event.contact();
        if (contact != null) {
            Hook hook = contact.isTrigger() ? Hook.TRIGGER : Hook.COLLISION;
            for (Behaviour behaviour : contact.behaviours()) {
                if (!behaviour.nodesWith(hook).isEmpty()) {
                    behaviour.callAwake(hook, contact.data());
                }
            }
        }
        if (!receivers.isEmpty()) {
            receivers.sort(HEARING_ORDER);
            run.subscriptions().deliver(receivers, event.toRecord(), () -> true);
        }
        if (event.to() == null && !run.firings().isHalted()) {
            run.world().broadcast(event);
        }
    }

    private List<Subscription> receivers(BusEvent event) {
        if (event.to() != null) {
            LiveEntity target = event.targetAlive() ? run.entities().find(event.to()) : null;
            return target == null ? List.of() : receiversOn(target, event.name());
        }
        Subscriptions subscriptions = run.subscriptions();
        List<Subscription> receivers = subscriptions.to(Topic.of(Topic.Channel.BUS, event.name()));
        if (event.contact() == null) {
            receivers.addAll(subscriptions.to(Topic.of(Topic.Channel.ON_EVENT, event.name())));
            receivers.addAll(subscriptions.to(Topic.ANY_EVENT));
        }
        return receivers;
    }

    /** Looks only at the target's own nodes, so that the size of the scene does not matter. */
    private static List<Subscription> receiversOn(LiveEntity target, String name) {
        List<Subscription> receivers = new ArrayList<>();
        for (Behaviour behaviour : target.behaviours()) {
            for (LiveNode node : behaviour.nodesWith(Hook.HEARD)) {
                Subscription subscription = node.subscription;
                if (subscription != null && hears(subscription.topic(), name)) {
                    receivers.add(subscription);
                }
            }
        }
        return receivers;
    }

    private static boolean hears(Topic topic, String name) {
        return switch (topic.channel()) {
            case BUS, ON_EVENT -> topic.name().equals(name);
            case ON_ANY_EVENT -> true;
            default -> false;
        };
    }

    private static List<LiveNode> senders(List<BusEvent> events) {
        Set<LiveNode> senders = new LinkedHashSet<>();
        for (BusEvent event : events) {
            if (event.sender() != null) {
                senders.add(event.sender());
            }
        }
        return new ArrayList<>(senders);
    }

    Saved save() {
        int sent = sentThisTick;
        return Saved.all(List.of(Saved.of(queue), () -> sentThisTick = sent));
    }
}
