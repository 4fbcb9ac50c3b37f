package dev.tickwire.runtime.nodes;

import static dev.tickwire.runtime.types.Output.giving;
import static dev.tickwire.runtime.types.Output.passing;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Trigonometry;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nodes that look around: along a ray, for a line of sight, or for what is nearest. */
final class SensingNodes {
    private static final Setting RANGE = Setting.of(
                    "range", ValueType.NUMBER, "The farthest that counts, from centre to centre.")
            .whileUnset("no limit");

    private SensingNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "Raycast",
                        "Looks along a straight line for the first solid thing. Hit gives its entity, and the position, normal and distance. The ray passes through triggers, the owner, an entity that it starts from, and what follows those two.")
                .in(SensingNodes::raycast)
                .parameter(MotionNodes.FROM)
                .parameter(Setting.orIncoming("to", ValueType.VECTOR, "An entity or point."))
                .setting(Setting.flag("relative", false, "Count the end from the start."))
                .output(giving("hit", ValueType.OBJECT))
                .output(passing("miss"));

        nodes.define(
                        "CanSee",
                        "Tests whether an entity is in the world, near enough and in view, with nothing solid before it on the line to its centre.")
                .testing(SensingNodes::canSee)
                .parameter(Setting.orIncoming("entity", ValueType.ENTITY, "The entity to look for."))
                .parameter(Setting.of("viewer", ValueType.ENTITY, "Who looks.").whileUnset("the owner"))
                .setting(RANGE)
                .setting(
                        Setting.amount("angle", 360, "The width of the view in degrees, around the viewer's forward."));

        nodes.define(
                        "FindNearest",
                        "Fires the nearest of the level's entities in the world that have a name, class or tag, other than the one that it looks from; otherwise missing passes the value on.")
                .in(SensingNodes::findNearest)
                .parameter(Setting.nameOf(
                        "with", Naming.Subject.ENTITY_CLASS_OR_TAG, Naming.Use.MENTIONS, "The name, class or tag."))
                .parameter(MotionNodes.FROM)
                .setting(RANGE)
                .output(giving("out", ValueType.ENTITY))
                .output(passing("missing"));
    }

    /** Null for a point. */
    private static @Nullable LiveEntity entityAt(LiveNode node, Value place) {
        return Operands.isVector(place) ? null : node.run().entities().require(Operands.entityName(place, "from"));
    }

    private static Vec start(LiveNode node, Value value) {
        return Vec.of(Operands.place(MotionNodes.origin(node, value), "from", node.context(value)));
    }

    private static double range(LiveNode node, Value value) {
        return node.has("range") ? node.number("range", value) : Double.POSITIVE_INFINITY;
    }

    private static void raycast(LiveNode node, Value value) {
        Vec from = start(node, value);
        Value end = node.place("to", value);
        Vec to = node.flag("relative", value) ? from.plus(Vec.of(end)) : from.overriddenBy(end);
        List<LiveEntity> ignored = node.run().attachments().withFollowers(node.owner());
        LiveEntity source = entityAt(node, MotionNodes.origin(node, value));
        if (source != null && source != node.owner()) {
            ignored.addAll(node.run().attachments().withFollowers(source));
        }
        RayHit hit = cast(node, from, to, ignored);
        if (hit == null) {
            node.fire("miss", value);
            return;
        }
        boolean threeD = node.run().program().threeD();
        node.fire(
                "hit",
                Obj.of("entity", hit.entity())
                        .with("position", hit.position().toJson(threeD))
                        .with("normal", hit.normal().toJson(threeD))
                        .with("distance", hit.position().minus(from).length()));
    }

    private static @Nullable RayHit cast(LiveNode node, Vec from, Vec to, List<LiveEntity> ignored) {
        return Operands.finite(to.minus(from).length()).value() == 0
                ? null
                : node.run().world().raycast(from, to, ignored);
    }

    private static boolean canSee(LiveNode node, Value value) {
        LevelRun run = node.run();
        LiveEntity viewer = node.entity("viewer", value);
        String name = Operands.entityNameIn(node.get("entity", value));
        LiveEntity sought = name == null ? null : run.entities().find(name);
        if (sought == null || !sought.isInWorld()) {
            return false;
        }
        Vec from = run.world().position(viewer);
        Vec to = run.world().position(sought);
        Vec way = to.minus(from);
        double half = node.number("angle", value) * Math.PI / 360;
        if (way.length() > range(node, value)
                || (half < Math.PI
                        && way.dot(run.movement().forward(viewer)) < way.length() * Trigonometry.cos(half))) {
            return false;
        }
        RayHit hit = cast(node, from, to, run.attachments().withFollowers(viewer));
        return hit == null
                || (hit.entity() instanceof EntityRef first
                        && (first.name().equals(name) || run.hierarchy().isCarriedBy(first.name(), sought.name())));
    }

    /** Of several that are as near, the one that was built first. */
    private static void findNearest(LiveNode node, Value value) {
        String label = node.text("with", value);
        Vec from = start(node, value);
        LiveEntity seeker = entityAt(node, MotionNodes.origin(node, value));
        LiveEntity nearest = null;
        double least = range(node, value);
        for (LiveEntity entity : node.run().entities().all()) {
            if (entity != seeker
                    && entity.isInWorld()
                    && entity.source() != LiveEntity.Source.GAME
                    && entity.answersTo(label)) {
                double distance =
                        node.run().world().position(entity).minus(from).length();
                if (distance < least || (nearest == null && distance == least)) {
                    nearest = entity;
                    least = distance;
                }
            }
        }
        node.fire(nearest == null ? "missing" : "out", nearest == null ? value : nearest.reference());
    }
}
