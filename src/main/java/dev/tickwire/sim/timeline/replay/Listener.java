package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Subscription;
import dev.tickwire.runtime.Topic;

/**
 * A node's subscription.
 *
 * @param how {@code onEvent}, {@code on}, {@code once} or {@code hook}
 */
public record Listener(Topic topic, String how, NodeSite site, boolean awake) {

    public static Listener of(Subscription subscription) {
        LiveNode node = subscription.node();
        return new Listener(
                subscription.topic(),
                howOf(subscription),
                NodeSite.of(node),
                node.behaviour().isAwake());
    }

    public static String howOf(Subscription subscription) {
        return subscription.isOnEvent() ? "onEvent" : subscription.isOnce() ? "once" : "on";
    }
}
