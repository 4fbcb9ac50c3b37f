package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;

/** Nodes for the camera and for the speed of the world. Their seconds are real ones, whatever that speed is. */
final class CameraNodes {

    private static final Vec BEHIND_AND_ABOVE = new Vec(0, -8, 5);
    private static final double MOST_ZOOM = 100;
    private static final String ZOOMS = "from 0.01 to 100";
    private static final double FASTEST = 10;
    private static final String SCALES = "from 0 to 10";

    private CameraNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "CameraFollow",
                        "Has the camera follow an entity, in place of whatever the game does with it. Cancel gives it back to the game.")
                .action(CameraNodes::follow)
                .control("cancel", (node, value) -> {
                    node.run().director().release();
                    report(node, Obj.of("follow", Null.NULL));
                })
                .parameter(EntityNodes.TARGET)
                .parameter(Setting.of(
                                "offset",
                                ValueType.VECTOR,
                                "Where the camera is, from the entity. In 3D it looks at the entity from there.")
                        .whileUnset("on it; in 3D, 8 along -Y and 5 up"))
                .setting(Setting.amount(
                        "lag", 0.2, "The seconds by which it trails the entity. With 0, it is fixed to it."));

        nodes.define("CameraZoom", "Zooms the camera in or out. In 3D, that changes its field of view.")
                .action((node, value) -> {
                    double zoom = node.number("zoom", value);
                    if (!isZoom(zoom)) {
                        throw ScriptError.expected("zoom", ZOOMS, Value.of(zoom));
                    }
                    node.run().director().zoom(zoom, node.number("seconds", value));
                    report(node, LookNodes.timed(node, value).with("zoom", zoom));
                })
                .parameter(Setting.number("zoom", 1, "With 2, things look twice as large as the game has them."))
                .requires("zoom", ZOOMS, settings -> isZoom(settings.get("zoom").asNumber(1)))
                .parameter(Setting.amount("seconds", 0, "How long it takes. With 0, at once."));

        nodes.define("CameraShake", "Shakes the camera, less and less until it is still.")
                .action((node, value) -> {
                    double distance = Math.abs(node.number("distance", value));
                    node.run().director().shake(distance, node.number("seconds", value));
                    report(node, LookNodes.timed(node, value).with("shake", distance));
                })
                .parameter(Setting.of(
                                "distance",
                                ValueType.NUMBER,
                                "How far it is thrown at first. Try 10 in pixels, or 0.1 in metres.")
                        .asRequired())
                .parameter(Setting.amount("seconds", 0.4, "How long it lasts."));
    }

    static void defineTimeScale(Section nodes) {
        nodes.define(
                        "SetTimeScale",
                        "Slows or speeds the whole world from the next tick on: motion, physics, timers and animations. Keys, answers, texts, sound and the camera keep their pace.")
                .action((node, value) -> {
                    double scale = node.number("scale", value);
                    if (scale > FASTEST) {
                        throw ScriptError.expected("scale", SCALES, Value.of(scale));
                    }
                    node.run().setTimeScale(scale, node.number("seconds", value));
                    node.report(new Trace.Presented(
                            node, "time", null, LookNodes.timed(node, value).with("scale", scale)));
                })
                .parameter(Setting.amount(
                        "scale",
                        1,
                        "1 is the usual speed, and 0.5 half of it. 0 all but stops the world, as for a pause menu."))
                .requires("scale", SCALES, settings -> settings.get("scale").asNumber(1) <= FASTEST)
                .parameter(Setting.amount(
                        "seconds", 0, "After this many real seconds, the scale is 1 again. With 0, it stays."));
    }

    private static boolean isZoom(double zoom) {
        return zoom >= 1 / MOST_ZOOM && zoom <= MOST_ZOOM;
    }

    private static void follow(LiveNode node, Value value) {
        LiveEntity target = node.entity("target", value);
        if (target.plan().isLevel()) {
            throw new ScriptError("the level itself has no place to follow; set the target");
        }
        boolean threeD = node.run().program().threeD();
        Value given = node.get("offset", value);
        if (!given.isNull() && !Operands.isVector(given)) {
            throw ScriptError.expected("offset", "a vector", given);
        }
        Vec offset = given.isNull() && threeD ? BEHIND_AND_ABOVE : Operands.finite(Vec.of(given), "the offset");
        if (threeD && offset.length() == 0) {
            throw new ScriptError("in 3D the camera looks at its entity, and so needs an offset from it");
        }
        node.run().director().follow(target, offset, node.number("lag", value));
        report(node, Obj.EMPTY.with("follow", target.name()));
    }

    private static void report(LiveNode node, Obj order) {
        node.report(new Trace.Presented(node, "camera", null, order));
    }
}
