package dev.tickwire.pack.engine;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;

/** Reads and writes the engine's points. One is written with a z in a 3D level, and wherever it had one. */
public final class JsVectors {
    public static final String ROTATION = "rotation";

    private final boolean threeD;

    public JsVectors(boolean threeD) {
        this.threeD = threeD;
    }

    public Vec read(JSObject owner, String key) {
        JSObject vector = Js.get(owner, key);
        return new Vec(coordinate(vector, "x"), coordinate(vector, "y"), coordinate(vector, "z"));
    }

    private static double coordinate(JSObject vector, String axis) {
        JSObject value = Js.get(vector, axis);
        return Js.isNumber(value) ? Js.number(value) : 0;
    }

    public void write(JSObject owner, String key, Vec vector) {
        Js.assign(owner, key, point(vector.x(), vector.y(), vector.z(), threeD || Js.has(Js.get(owner, key), "z")));
    }

    public JSObject point(Vec vector) {
        return point(vector.x(), vector.y(), vector.z(), threeD);
    }

    /** Of an entity or a part. It is radians in 2D, and a quaternion in 3D. */
    public Rotation readRotation(JSObject owner) {
        JSObject rotation = Js.get(owner, ROTATION);
        return Js.isNumber(rotation)
                ? Rotation.aboutZ(Js.number(rotation))
                : new Rotation(read(owner, ROTATION), coordinate(rotation, "w")).unit();
    }

    public void writeRotation(JSObject owner, Rotation rotation) {
        if (threeD) {
            JSObject quaternion = point(rotation.axis());
            Js.assign(quaternion, "w", JSNumber.valueOf(rotation.w()));
            Js.assign(owner, ROTATION, quaternion);
        } else {
            Js.assign(owner, ROTATION, JSNumber.valueOf(rotation.asTurn().z()));
        }
    }

    @JSBody(
            params = {"x", "y", "z", "deep"},
            script = "return deep ? {x: x, y: y, z: z} : {x: x, y: y};")
    static native JSObject point(double x, double y, double z, boolean deep);
}
