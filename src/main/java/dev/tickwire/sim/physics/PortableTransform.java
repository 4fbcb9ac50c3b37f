package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import org.dyn4j.geometry.Transform;

/**
 * A place in dyn4j that turns alike on every system. The library's own uses {@code Math.sin} and {@code Math.cos}, whose
 * last bit depends on the processor, and a pile of bodies magnifies that bit within seconds.
 */
final class PortableTransform extends Transform {
    /** Below this, the series is exact to the last bit. Nearly all of the solver's turns are that small. */
    private static final double SMALL_ANGLE = 1e-4;

    void set(Vec position, Rotation unit) {
        double z = unit.axis().z();
        double norm = unit.w() * unit.w() + z * z;
        x = position.x();
        y = position.y();
        cost = norm == 0 ? 1 : (unit.w() * unit.w() - z * z) / norm;
        sint = norm == 0 ? 0 : 2 * unit.w() * z / norm;
    }

    /** By the half-angle formula that is well-conditioned on this side. */
    Rotation rotation() {
        return (cost >= 0 ? new Rotation(new Vec(0, 0, sint), 1 + cost) : new Rotation(new Vec(0, 0, 1 - cost), sint))
                .unit();
    }

    @Override
    public void rotate(double angle, double aboutX, double aboutY) {
        if (angle == 0) {
            return;
        }
        boolean small = Math.abs(angle) < SMALL_ANGLE;
        double cosine = small ? 1 - angle * angle / 2 : StrictMath.cos(angle);
        double sine = small ? angle - angle * angle * angle / 6 : StrictMath.sin(angle);
        double turnedCosine = cosine * cost - sine * sint;
        sint = sine * cost + cosine * sint;
        cost = turnedCosine;
        double dx = x - aboutX;
        double dy = y - aboutY;
        x = aboutX + cosine * dx - sine * dy;
        y = aboutY + sine * dx + cosine * dy;
    }
}
