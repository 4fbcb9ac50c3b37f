package dev.tickwire.runtime;

import dev.tickwire.model.Loops;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.Listeners;
import dev.tickwire.runtime.SavedRun.SavedSubscription;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Who listens to what, for the bus and for every immediate event. One rule holds for all: the listeners of an event are
 * fixed when it starts, a removal holds at once, and {@code once} ends just before it runs.
 */
public final class Subscriptions {

    private final Firings firings;
    private final Map<Topic, Set<Subscription>> byTopic = new HashMap<>();

    private double made;

    Subscriptions(Firings firings) {
        this.firings = firings;
    }

    /** Puts the node last among the topic's listeners, unless it is subscribed already. */
    public void add(LiveNode node, Topic topic, boolean once) {
        if (node.subscription == null && !node.behaviour().isDisposed()) {
            file(new Subscription(node, topic, once, made++));
        }
    }

    private void file(Subscription subscription) {
        subscription.node().subscription = subscription;
        byTopic.computeIfAbsent(subscription.topic(), unused -> new LinkedHashSet<>())
                .add(subscription);
    }

    public void end(LiveNode node) {
        Subscription subscription = node.subscription;
        Set<Subscription> list = subscription == null ? null : byTopic.get(subscription.topic());
        if (subscription != null && list != null) {
            node.subscription = null;
            node.awaited = Map.of();
            list.remove(subscription);
            if (list.isEmpty()) {
                byTopic.remove(subscription.topic());
            }
        }
    }

    /** Ends every subscription to a topic, whoever made it. */
    public void clear(Topic topic) {
        to(topic).forEach(subscription -> end(subscription.node()));
    }

    /** Ends those of one behaviour's subscriptions whose topic passes the test. */
    public void endAll(Behaviour behaviour, Predicate<Topic> which) {
        for (LiveNode node : behaviour.nodesWith(Hook.HEARD)) {
            if (node.subscription != null && which.test(node.subscription.topic())) {
                end(node);
            }
        }
    }

    public boolean has(Topic topic) {
        return byTopic.containsKey(topic);
    }

    /** A copy of a topic's list, in subscription order. */
    public List<Subscription> to(Topic topic) {
        Set<Subscription> list = byTopic.get(topic);
        return list == null ? new ArrayList<>() : new ArrayList<>(list);
    }

    static List<LiveNode> nodesOf(List<Subscription> subscriptions) {
        return Loops.map(subscriptions, Subscription::node);
    }

    /** All that are live, in subscription order. */
    public List<Subscription> all() {
        List<Subscription> all = new ArrayList<>();
        byTopic.values().forEach(all::addAll);
        all.sort(Comparator.comparingDouble(Subscription::sequence));
        return all;
    }

    static Obj recordOf(Topic topic, Value data) {
        return Obj.EMPTY.with("name", topic.name()).with("data", data);
    }

    /** Runs an immediate event that has no phases. */
    public void announce(Topic topic, Value data) {
        Obj record = recordOf(topic, data);
        firings.within(new Trace.Dispatched(topic, data, false, false), () -> deliver(to(topic), record, () -> true));
    }

    /** Gives each listener its turn, for as long as {@code goOn} says so. */
    void deliver(List<Subscription> listeners, Value record, BooleanSupplier goOn) {
        firings.detail(new Trace.Receivers(listeners));
        for (int i = 0; i < listeners.size() && !firings.isHalted() && goOn.getAsBoolean(); i++) {
            Subscription subscription = listeners.get(i);
            LiveNode node = subscription.node();
            if (subscription.hasEnded() || !node.behaviour().isAwake()) {
                firings.detail(new Trace.Skipped(node));
                continue;
            }
            if (subscription.isOnce()) {
                end(node);
            }
            firings.call(node, Hook.HEARD, record);
        }
    }

    Listeners save(EntityNumbers numbers) {
        return new Listeners(
                made,
                all().stream()
                        .map(each -> new SavedSubscription(
                                numbers.of(each.node()), each.topic(), each.isOnce(), each.sequence()))
                        .toList());
    }

    void restore(Listeners saved, EntityNumbers numbers) {
        made = saved.made();
        byTopic.clear();
        saved.subscriptions()
                .forEach(each ->
                        file(new Subscription(numbers.node(each.node()), each.topic(), each.once(), each.sequence())));
    }
}
