package dev.tickwire.runtime;

/**
 * A node listening to a topic. A node has at most one at a time; subscribing again after an end makes a new one.
 *
 * @param sequence its place among all of the run's; a double, because that outlasts an int and JavaScript has no fast long
 */
public record Subscription(LiveNode node, Topic topic, boolean isOnce, double sequence) {

    /** Whether it is a behaviour's {@code onEvent}, which hears an event before that behaviour's listeners. */
    public boolean isOnEvent() {
        return topic.channel() == Topic.Channel.ON_EVENT || topic.channel() == Topic.Channel.ON_ANY_EVENT;
    }

    boolean hasEnded() {
        return node.subscription == null || node.subscription.sequence != sequence;
    }
}
