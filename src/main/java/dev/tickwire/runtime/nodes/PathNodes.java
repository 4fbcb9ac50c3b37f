package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Movement;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.Hook;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;

/**
 * The node that takes an entity along waypoints. Its timer's value is the present leg, whose {@code step} counts the
 * waypoints reached. The node's state is the latest leg, from which a new call for the same entity goes on.
 */
final class PathNodes {
    private static final double USUAL_PIXELS_A_SECOND = 100;
    private static final double USUAL_METRES_A_SECOND = 2;

    private PathNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "FollowPath",
                        "Takes an entity from where it is along waypoints, which you can drag in the scene. One of the class Player walks, and any other is carried. Reached fires with each waypoint's index. Any later order to move it replaces this one; a new call then goes on to the waypoint that it was heading for, unless reset came between.")
                .does(Trait.EASES)
                .does(Trait.MOVES, "target")
                .does(Trait.FOLLOWS_PATH, "points")
                .does(Trait.COUNTS_FROM_START, "relative")
                .action(PathNodes::start)
                .control("cancel", TimeNodes.CANCEL)
                .control("reset", (node, value) -> {
                    TimeNodes.CANCEL.run(node, value);
                    node.setState(Null.NULL);
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.of("points", ValueType.LIST, "The waypoints: points, or entities.")
                        .asRequired())
                .requires("points", "a list of one or more points or entities", PathNodes::hasWaypoints)
                .parameter(Setting.of("speed", ValueType.NUMBER, "In units a second.")
                        .whileUnset("a Player's walkSpeed, or else 100 in 2D and 2 in 3D"))
                .requires("speed", "more than 0", MotionNodes::hasUsableSpeed)
                .setting(Gradual.REPEAT)
                .setting(Setting.amount("wait", 0, "The seconds for which it rests at each waypoint."))
                .setting(Gradual.EASE)
                .setting(
                        Setting.flag(
                                "relative",
                                false,
                                "Count the points from where the entity was placed or spawned, so that many can share one path."))
                .setting(Setting.flag("face", false, "Turn it to face the way that it goes. A Player always does."))
                .laterOutput("reached", ValueType.NUMBER)
                .output(passing("done").firedLater())
                .on(Hook.TIMER, PathNodes::advance);
    }

    private static boolean hasWaypoints(Obj settings) {
        List<Value> points = settings.get("points").items();
        return !settings.has("points")
                || (!points.isEmpty()
                        && points.stream().allMatch(point -> point instanceof Obj || point instanceof Str));
    }

    private static void start(LiveNode node, Value value) {
        LiveEntity entity = node.entity("target", value);
        boolean walks = entity.bodyKind() == BodyKind.PLAYER;
        if (walks) {
            AttachmentNodes.requireFree(node, entity);
        }
        Vec at = node.run().world().position(entity);
        double usual = walks
                ? entity.walkSpeed()
                : node.run().program().threeD() ? USUAL_METRES_A_SECOND : USUAL_PIXELS_A_SECOND;
        Obj path = Gradual.begin(node, value, 0)
                .with("points", waypoints(node, entity, at, value))
                .with("speed", node.has("speed") ? MotionNodes.speed(node, value) : usual)
                .with("repeat", node.text("repeat", value))
                .with("wait", node.number("wait", value))
                .with("face", Value.of(node.flag("face", value)))
                .with("to", at.toJson(true));
        Value last = node.state();
        boolean resumes = entity.name().equals(last.get("entity").asText())
                && last.get("points").equals(path.get("points"));
        Obj first = leg(
                path, resumes ? Gradual.number(last, "step") : 0, node.owner().time());
        Movement movement = node.run().movement();
        first = Gradual.of(first, entity, walks ? movement.walk(entity, Vec.ZERO) : movement.takeOver(entity));
        if (walks) {
            WalkingNodes.approach(node, entity, first);
        }
        node.setState(first);
        Gradual.goOn(node, first);
    }

    private static Arr waypoints(LiveNode node, LiveEntity entity, Vec at, Value value) {
        List<Value> given = Operands.list(node.get("points", value), "points").items();
        if (given.isEmpty()) {
            throw new ScriptError("points has no waypoint");
        }
        boolean relative = node.flag("relative", value);
        Vec start = entity.source() == LiveEntity.Source.GAME
                ? at
                : entity.plan().spec().position();
        return Arr.of(given, point -> {
            Value place = Operands.place(point, "a waypoint", node.context(value));
            return (relative && Operands.isVector(point) ? start.plus(Vec.of(place)) : start.overriddenBy(place))
                    .toJson(true);
        });
    }

    /** The leg that begins where another ends. */
    private static Obj leg(Value before, double step, double began) {
        Obj leg = before.asObj().with("step", step).with("began", began).with("from", before.get("to"));
        Value to = leg.get("points").items().get(index(leg));
        double length = Vec.of(to).minus(Vec.of(before.get("to"))).length();
        return leg.with("to", to).with("seconds", Operands.finite(length / Gradual.number(leg, "speed")));
    }

    /** Of the waypoint at which a leg ends. */
    private static int index(Value leg) {
        int count = leg.get("points").items().size();
        int round = leg.get("repeat").asText("").equals("pingPong") ? Math.max(1, 2 * count - 2) : count;
        int at = (int) (Gradual.number(leg, "step") % round);
        return at < count ? at : round - at;
    }

    /** The next leg is under way before anything fires, so that what follows can cancel or replace it. */
    private static void advance(LiveNode node, Value present) {
        LiveEntity entity = Gradual.moved(node, present);
        if (entity == null) {
            return;
        }
        int count = present.get("points").items().size();
        boolean walks = entity.bodyKind() == BodyKind.PLAYER;
        List<Value> reached = new ArrayList<>();
        Value leg = present;
        boolean done = false;
        while (!done && reached.size() < count && travel(node, entity, leg)) {
            reached.add(Value.of(index(leg)));
            double step = Gradual.number(leg, "step") + 1;
            done = step >= count && leg.get("repeat").asText("").equals("once");
            leg = leg(leg, step, (walks ? node.owner().time() : Gradual.end(leg)) + Gradual.number(leg, "wait"));
        }
        node.setState(done ? Null.NULL : leg);
        if (!done) {
            Gradual.goOn(node, leg);
        }
        reached.forEach(index -> node.fire("reached", index));
        if (done) {
            node.fire("done", present.get("value"));
        }
    }

    /** Takes the entity as far as it gets in this tick, and gives whether that is the end of the leg. */
    private static boolean travel(LiveNode node, LiveEntity entity, Value leg) {
        boolean begun = node.owner().hasReached(Gradual.number(leg, "began"));
        if (entity.bodyKind() == BodyKind.PLAYER) {
            return begun && WalkingNodes.approach(node, entity, leg);
        }
        Movement movement = node.run().movement();
        movement.carry(entity, Vec.of(Gradual.between(node, leg)));
        if (begun && leg.get("face").asBool(false)) {
            Vec way = Vec.of(leg.get("to")).minus(Vec.of(leg.get("from")));
            RotationNodes.face(node, entity, new Vec(way.x(), way.y(), 0), movement.front());
        }
        return Gradual.isOver(node, leg);
    }
}
