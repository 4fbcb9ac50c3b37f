package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Setting;
import org.jspecify.annotations.Nullable;

/**
 * A change that takes time. It is a timer that its node sets again each tick, whose value is the record that {@link #begin}
 * makes, with whatever else the node needs.
 */
final class Gradual {
    static final Setting SECONDS = Setting.amount("seconds", 1, "How long it takes.");
    static final Setting EASE = Setting.choice(
            "ease",
            "How it speeds up and slows down: In shapes the start, Out the end, and InOut both.",
            Easing.names());
    static final Setting REPEAT = Setting.choice(
            "repeat", "At the end it stops, starts again, or goes back and forth.", "once", "loop", "pingPong");

    private Gradual() {}

    /** For a node with the setting {@link #EASE}. The record keeps the incoming value as {@code value}. */
    static Obj begin(LiveNode node, Value value, double seconds) {
        return Obj.of("value", value)
                .with("began", node.owner().time())
                .with("seconds", Operands.finite(seconds))
                .with("ease", node.text("ease", value));
    }

    /** Has the node's timer hook called with the change in the next tick. */
    static void goOn(LiveNode node, Value change) {
        node.run().timers().start(node, 0, change);
    }

    static double end(Value change) {
        return number(change, "began") + number(change, "seconds");
    }

    static boolean isOver(LiveNode node, Value change) {
        return node.owner().hasReached(end(change));
    }

    /** How far it has come, eased: exactly 1 once it is over. */
    static double share(LiveNode node, Value change) {
        double time = (node.owner().time() - number(change, "began")) / number(change, "seconds");
        return isOver(node, change) ? 1 : Easing.apply(change.get("ease").asText(Easing.LINEAR), time);
    }

    /** What lies that far between the change's {@code from} and {@code to}: exactly the latter once it is over. */
    static Value between(LiveNode node, Value change) {
        return isOver(node, change)
                ? change.get("to")
                : Builtins.lerp(change.get("from"), change.get("to"), share(node, change));
    }

    /** A change of an entity, under the number of the order that {@link Movement} gave it. */
    static Obj of(Obj change, LiveEntity entity, int order) {
        return change.with("entity", entity.name()).with("order", order);
    }

    /** The entity that it moves; null once that has left the world or been given another order. */
    static @Nullable LiveEntity moved(LiveNode node, Value change) {
        LiveEntity entity = subject(node, change);
        return entity != null && node.run().movement().isLatest(entity, number(change, "order")) ? entity : null;
    }

    /** The same for a turn. */
    static @Nullable LiveEntity turned(LiveNode node, Value change) {
        LiveEntity entity = subject(node, change);
        return entity != null && node.run().movement().isLatestTurn(entity, number(change, "order")) ? entity : null;
    }

    private static @Nullable LiveEntity subject(LiveNode node, Value change) {
        LiveEntity entity = node.run().entities().find(change.get("entity").asText(""));
        return entity != null && entity.isInWorld() ? entity : null;
    }

    /** A change that is counted from the parent that the entity follows, if any, and so goes along with that. */
    static Obj carried(LiveNode node, Obj change, LiveEntity entity) {
        LiveEntity parent = node.run().attachments().carrierOf(entity);
        return parent == null ? change : change.with("carrier", parent.name());
    }

    /** What a change is counted from just now. */
    static Pose frame(LiveNode node, Value change) {
        String carrier = change.get("carrier").asText();
        return carrier == null
                ? Pose.ORIGIN
                : node.run().attachments().poseOf(node.run().entities().require(carrier));
    }

    static double number(Value change, String key) {
        return change.get(key).asNumber(0);
    }
}
