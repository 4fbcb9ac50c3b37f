package dev.tickwire.ui.scene.perspective;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A camera that looks at a point from some way off, with Z up.
 *
 * @param yaw in radians anticlockwise about Z; at 0 it looks along +Y
 * @param pitch in radians below the horizon
 */
public record Orbit(Vec target, double yaw, double pitch, double distance) {
    public static final Orbit HOME = new Orbit(Vec.ZERO, Math.toRadians(30), Math.toRadians(27), 12);

    /** Across the shorter side of the view. */
    private static final double FIELD_OF_VIEW = Math.toRadians(48);

    private static final double STEEPEST = Math.toRadians(89);
    private static final double NEAREST = 0.2;
    private static final double FARTHEST = 50_000;
    private static final double FRAMED_SHARE = 0.88;

    public Lens lens(double width, double height) {
        Vec right = new Vec(Math.cos(yaw), Math.sin(yaw), 0);
        Vec ahead = new Vec(-right.y() * Math.cos(pitch), right.x() * Math.cos(pitch), -Math.sin(pitch));
        double focal = Math.min(width, height) / 2 / Math.tan(FIELD_OF_VIEW / 2);
        return new Lens(target.minus(ahead.times(distance)), right, ahead.cross(right), ahead, focal, width, height);
    }

    public Orbit turned(double byYaw, double byPitch) {
        return new Orbit(target, yaw + byYaw, Math.max(-STEEPEST, Math.min(STEEPEST, pitch + byPitch)), distance);
    }

    public Orbit lookingAt(Vec place) {
        return new Orbit(place, yaw, pitch, distance);
    }

    public Orbit zoomed(double factor) {
        return from(distance / factor);
    }

    private Orbit from(double away) {
        return new Orbit(target, yaw, pitch, Math.max(NEAREST, Math.min(FARTHEST, away)));
    }

    /** From the same side, as near as shows all of some boxes, of which there is at least one. */
    public Orbit framing(List<Bounds> boxes, double width, double height) {
        Vec centre = boxes.stream().reduce(Bounds::union).orElseThrow().centre();
        Lens lens = new Orbit(centre, yaw, pitch, 0).lens(width, height);
        List<Vec> seen = boxes.stream()
                .flatMap(box -> Lens.corners(box).stream())
                .map(lens::see)
                .toList();
        Fit across = Fit.of(seen, Vec::x, FRAMED_SHARE * width / 2 / lens.focal());
        Fit upright = Fit.of(seen, Vec::y, FRAMED_SHARE * height / 2 / lens.focal());
        return lookingAt(centre.plus(lens.right().times(across.shift()))
                        .plus(lens.down().times(upright.shift())))
                .from(Math.max(across.distance(), upright.distance()));
    }

    /** How far aside and back the eye must go for places to touch both edges of the view along one of its axes. */
    private record Fit(double shift, double distance) {
        /** @param slope that of the view's edges against its depth */
        static Fit of(List<Vec> seen, ToDoubleFunction<Vec> axis, double slope) {
            double high = Double.NEGATIVE_INFINITY;
            double low = Double.POSITIVE_INFINITY;
            for (Vec place : seen) {
                high = Math.max(high, axis.applyAsDouble(place) - slope * place.z());
                low = Math.min(low, axis.applyAsDouble(place) + slope * place.z());
            }
            return new Fit((high + low) / 2, (high - low) / 2 / slope);
        }
    }
}
