package dev.tickwire.runtime;

/** A node listening to a topic. A node has at most one at a time; subscribing again after an end makes a new one. */
public final class Subscription {

    private final LiveNode node;
    private final Topic topic;
    private final boolean once;
    final double sequence;

    Subscription(LiveNode node, Topic topic, boolean once, double sequence) {
        this.node = node;
        this.topic = topic;
        this.once = once;
        this.sequence = sequence;
    }

    public LiveNode node() {
        return node;
    }

    public Topic topic() {
        return topic;
    }

    public boolean isOnce() {
        return once;
    }

    /** Whether it is a behaviour's {@code onEvent}, which hears an event before that behaviour's listeners. */
    public boolean isOnEvent() {
        return topic.channel() == Topic.Channel.ON_EVENT || topic.channel() == Topic.Channel.ON_ANY_EVENT;
    }
}
