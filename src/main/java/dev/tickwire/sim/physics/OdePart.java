package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DMatrix3;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DPlane;
import org.ode4j.ode.OdeHelper;

/**
 * A part of a 3D shape as ode4j has it.
 *
 * @param frame where the geom lies in its body
 * @param mass at a density of 1, about the origin of that frame
 */
record OdePart(Part part, DGeom geom, Frame frame, DMass mass) {
    /** ode4j has no cone and no oval cylinder, so these are hulls with this many sides. */
    private static final int SIDES = 24;

    private static final int ALONG_Z = 3;

    static OdePart of(Part part) {
        if (part instanceof Part.HalfSpace plane) {
            return new OdePart(
                    part,
                    OdeHelper.createPlane(null, 0, 0, 1, 0),
                    along(plane.point(), plane.normal()),
                    OdeHelper.createMass());
        }
        if (part instanceof Part.Column column) {
            return column(column);
        }
        List<Vec> points = part instanceof Part.Polygon polygon ? polygon.corners() : ((Part.Hull) part).points();
        if (points.size() < 3) {
            return rounded(part, points.get(0), points.get(points.size() - 1));
        }
        OdePart box = box(part, points);
        return box != null ? box : hull(part, points);
    }

    private static double size(double metres) {
        return Math.max(metres * Solver.SWELLING, Solver.LEAST_SIZE);
    }

    private static OdePart rounded(Part part, Vec from, Vec to) {
        double radius = size(part.radius());
        double length = to.minus(from).length();
        DMass mass = OdeHelper.createMass();
        mass.setCapsule(1, ALONG_Z, radius, length);
        DGeom geom = length == 0 ? OdeHelper.createSphere(radius) : OdeHelper.createCapsule(radius, length);
        return new OdePart(part, geom, along(from.plus(to).times(0.5), to.minus(from)), mass);
    }

    private static OdePart column(Part.Column column) {
        Vec axis = column.top().minus(column.base());
        double radius = column.u().length();
        if (!column.pointed() && Math.abs(radius - column.v().length()) < Solver.LEAST_SIZE) {
            DMass mass = OdeHelper.createMass();
            mass.setCylinder(1, ALONG_Z, size(radius), size(axis.length()));
            Frame frame = along(column.base().plus(axis.times(0.5)), column.u().cross(column.v()));
            return new OdePart(column, OdeHelper.createCylinder(size(radius), size(axis.length())), frame, mass);
        }
        List<Vec> points = new ArrayList<>(column.pointed() ? List.of(column.top()) : List.of());
        for (int side = 0; side < SIDES; side++) {
            double angle = 2 * Math.PI * side / SIDES;
            Vec rim = column.u().times(StrictMath.cos(angle)).plus(column.v().times(StrictMath.sin(angle)));
            points.add(column.base().plus(rim));
            if (!column.pointed()) {
                points.add(column.top().plus(rim));
            }
        }
        return hull(column, points);
    }

    /** Null unless these are a box's corners, in the order in which a shape lists them. */
    private static @Nullable OdePart box(Part part, List<Vec> corners) {
        if (corners.size() != 8) {
            return null;
        }
        Vec first = corners.get(0);
        Vec x = corners.get(1).minus(first);
        Vec y = corners.get(2).minus(first);
        Vec z = corners.get(4).minus(first);
        double error = Math.abs(x.unit().dot(y))
                + Math.abs(y.unit().dot(z))
                + Math.abs(z.unit().dot(x));
        for (int i = 0; i < 8; i++) {
            error += first.plus(x.times(i & 1))
                    .plus(y.times((i >> 1) & 1))
                    .plus(z.times(i >> 2))
                    .minus(corners.get(i))
                    .length();
        }
        if (error > Solver.LEAST_SIZE || x.cross(y).length() == 0) {
            return null;
        }
        Vec sides = new Vec(size(x.length()), size(y.length()), size(z.length()));
        Frame frame = new Frame(
                first.plus(corners.get(7)).times(0.5),
                x.unit(),
                y.unit(),
                x.cross(y).unit());
        return new OdePart(part, OdeHelper.createBox(sides.x(), sides.y(), sides.z()), frame, boxMass(sides));
    }

    /** Its tests need only the points, and some thickness. It turns like the box around it. */
    private static OdePart hull(Part part, List<Vec> points) {
        Vec centre = points.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / points.size());
        Vec across = normalOf(points);
        List<Vec> solid = new ArrayList<>(points);
        solid.add(centre.plus(across.times(Solver.LEAST_SIZE)));
        solid.add(centre.minus(across.times(Solver.LEAST_SIZE)));
        double[] coordinates = solid.stream()
                .map(point -> point.minus(centre).times(Solver.SWELLING))
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        Vec sides = part.bounds().size();
        return new OdePart(
                part,
                OdeHelper.createConvex(new double[0], 0, coordinates, solid.size(), new int[0]),
                new Frame(centre, Frame.IDENTITY.x(), Frame.IDENTITY.y(), Frame.IDENTITY.z()),
                boxMass(new Vec(size(sides.x()), size(sides.y()), size(sides.z()))));
    }

    private static DMass boxMass(Vec sides) {
        DMass mass = OdeHelper.createMass();
        mass.setBox(1, sides.x(), sides.y(), sides.z());
        return mass;
    }

    /** A frame whose Z is that direction. */
    static Frame along(Vec origin, Vec direction) {
        Vec z = direction.length() == 0 ? Frame.IDENTITY.z() : direction.unit();
        Vec x = (Math.abs(z.x()) < 0.9 ? Frame.IDENTITY.x() : Frame.IDENTITY.y())
                .across(z)
                .unit();
        return new Frame(origin, x, z.cross(x), z);
    }

    /** Puts the geom where it is when its body is there. */
    void place(Frame body) {
        Frame world = body.then(frame);
        if (geom instanceof DPlane plane) {
            plane.setParams(toOde(world.z()), world.z().dot(world.origin()));
        } else {
            geom.setPosition(toOde(world.origin()));
            geom.setRotation(toOde(world));
        }
    }

    /** The normal of a mesh's face, when its body is there; null for any other part. */
    @Nullable
    Vec faceNormal(Frame body) {
        return part instanceof Part.Hull hull && hull.points().size() == 3
                ? body.direction(normalOf(hull.points()))
                : null;
    }

    private static Vec normalOf(List<Vec> points) {
        return points.get(1)
                .minus(points.get(0))
                .cross(points.get(2).minus(points.get(0)))
                .unit();
    }

    /** Its point that lies farthest along a direction, when its body is there. */
    Vec farthest(Frame body, Vec direction) {
        Vec local = new Vec(direction.dot(body.x()), direction.dot(body.y()), direction.dot(body.z()));
        return body.point(part.farthest(local)).plus(direction.unit().times(part.radius()));
    }

    static DVector3 toOde(Vec vector) {
        return new DVector3(vector.x(), vector.y(), vector.z());
    }

    static DMatrix3 toOde(Frame frame) {
        Vec x = frame.x();
        Vec y = frame.y();
        Vec z = frame.z();
        return new DMatrix3(x.x(), y.x(), z.x(), x.y(), y.y(), z.y(), x.z(), y.z(), z.z());
    }
}
