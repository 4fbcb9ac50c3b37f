package dev.tickwire.runtime;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.SavedRun.SavedEvent;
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
    private static final Comparator<Subscription> HEARING_ORDER = Comparator.comparingInt(
                    (Subscription each) -> each.node().behaviour().order())
            .thenComparingInt(each -> each.isOnEvent() ? 0 : 1)
            .thenComparingDouble(Subscription::sequence);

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
    void publish(Contact contact) {
        String name = contact.isTrigger() ? "trigger" : "collision";
        enqueue(new BusEvent(run.nextTicket(), name, Null.NULL, null, null, true, contact));
    }

    private void enqueue(BusEvent event) {
        if (run.firings().isHalted() && !outlastsTick(event)) {
            return;
        }
        if (event.contact() == null && ++sentThisTick > MOST_PER_TICK) {
            run.firings().endTick("more than " + MOST_PER_TICK + " events in one tick");
            return;
        }
        queue.add(event);
        run.firings().detail(new Trace.Sent(event));
    }

    /** Where other events are dropped, half of a contact waits for the next tick, so that the other half is not left alone. */
    private boolean outlastsTick(BusEvent event) {
        return event.contact() != null
                && event.contact().lasts()
                && !run.firings().hasRunEnded();
    }

    void beginTick() {
        sentThisTick = 0;
    }

    void flush() {
        Firings firings = run.firings();
        List<BusEvent> postponed = new ArrayList<>();
        for (int round = 1; !queue.isEmpty(); round++) {
            List<BusEvent> events = new ArrayList<>(queue);
            List<BusEvent> dropped = new ArrayList<>();
            queue.clear();
            for (BusEvent event : events) {
                boolean late = round > ROUNDS || firings.isHalted();
                if (late && outlastsTick(event)) {
                    postponed.add(event);
                    continue;
                }
                firings.tracer().open(new Trace.Delivery(event, round, late));
                if (late) {
                    dropped.add(event);
                } else {
                    deliver(event);
                }
                firings.tracer().close();
            }
            if (!dropped.isEmpty() && !firings.isHalted()) {
                firings.tracer()
                        .note(new Trace.Failed("event cascade exceeded " + ROUNDS + " rounds", senders(dropped)));
            }
        }
        queue.addAll(postponed);
    }

    private void deliver(BusEvent event) {
        List<Subscription> receivers = receivers(event);
        Contact contact = event.contact();
        if (contact != null) {
            deliver(contact, event, receivers);
        } else {
            tell(receivers, event);
        }
        if (event.to() == null && !run.firings().isHalted()) {
            run.world().broadcast(event);
        }
    }

    private void deliver(Contact contact, BusEvent event, List<Subscription> receivers) {
        Hook hook = contact.isTrigger() ? Hook.TRIGGER : Hook.COLLISION;
        List<LiveNode> hearers = contact.nodesWith(hook);
        if (contact.lasts() && contact.phase().begins() && !(hearers.isEmpty() && receivers.isEmpty())) {
            run.endings().begun(contact.ending().data());
        }
        for (LiveNode node : hearers) {
            if (node.behaviour().isAwake()) {
                run.firings().call(node, hook, contact.data());
            }
        }
        tell(receivers, event);
        if (contact.lasts() && !contact.phase().begins()) {
            hearers.addAll(Subscriptions.nodesOf(receivers));
            run.endings().ended(contact.data(), hearers);
        }
    }

    private void tell(List<Subscription> receivers, BusEvent event) {
        if (!receivers.isEmpty()) {
            receivers.sort(HEARING_ORDER);
            run.subscriptions().deliver(receivers, event.toRecord(), () -> true);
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

    List<SavedEvent> save(EntityNumbers numbers) {
        return queue.stream()
                .map(event -> new SavedEvent(
                        event.ticket(),
                        event.name(),
                        event.payload(),
                        event.sender() == null ? null : numbers.of(event.sender()),
                        event.to(),
                        event.targetAlive(),
                        event.contact() == null ? null : numbers.of(event.contact())))
                .toList();
    }

    void restore(List<SavedEvent> saved, EntityNumbers numbers) {
        queue.clear();
        for (SavedEvent event : saved) {
            queue.add(new BusEvent(
                    event.ticket(),
                    event.name(),
                    event.payload(),
                    event.sender() == null ? null : numbers.node(event.sender()),
                    event.to(),
                    event.targetAlive(),
                    event.contact() == null ? null : numbers.contact(event.contact())));
        }
    }
}
