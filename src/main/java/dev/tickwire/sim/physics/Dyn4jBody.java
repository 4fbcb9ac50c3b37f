package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.decompose.EarClipping;
import org.dyn4j.geometry.hull.MonotoneChain;

/** A 2D body as dyn4j has it. Only its shape and mass last; the rest is loaded for each step. */
final class Dyn4jBody extends Body {
    final Shape form;

    /** The convex pieces of each part. */
    final List<List<BodyFixture>> pieces = new ArrayList<>();

    private final PortableTransform place = new PortableTransform();

    Dyn4jBody(Rigid body, double metresPerUnit) {
        form = body.form();
        List<Mass> masses = new ArrayList<>();
        for (Part part : form.parts()) {
            List<Convex> shapes = convexShapesOf(part, metresPerUnit * Solver.SWELLING);
            pieces.add(shapes.stream().map(BodyFixture::new).toList());
            shapes.forEach(shape -> masses.add(shape.createMass(1)));
        }
        if (body.collider.isPushable()) {
            Mass even = Mass.create(masses);
            double kilograms = body.collider.physique.options.mass();
            setMass(new Mass(even.getCenter(), kilograms, even.getInertia() / even.getMass() * kilograms));
        }
        setAngularDamping(0);
    }

    private static List<Convex> convexShapesOf(Part part, double scale) {
        List<Vec> corners = part instanceof Part.Polygon polygon
                ? polygon.corners()
                : part instanceof Part.Hull hull
                        ? hull.points()
                        : List.of(part.bounds().centre());
        Vector2[] points = corners.stream()
                .map(corner -> new Vec(corner.x() * scale, corner.y() * scale, 0))
                .distinct()
                .map(corner -> new Vector2(corner.x(), corner.y()))
                .toArray(Vector2[]::new);
        double radius = Math.max(part.radius() * scale, Solver.LEAST_SIZE);
        if (points.length < 3) {
            return List.of(rounded(points[0], points[points.length - 1], radius));
        }
        try {
            return part instanceof Part.Polygon && points.length > 3
                    ? new EarClipping().decompose(points)
                    : List.of(new Polygon(new MonotoneChain().generate(points)));
        } catch (IllegalArgumentException noArea) {
            // An outline that is flat or crosses itself has no inside, so only its edges are solid.
            List<Convex> edges = new ArrayList<>();
            for (int i = 0; i < points.length; i++) {
                edges.add(rounded(points[i], points[(i + 1) % points.length], radius));
            }
            return edges;
        }
    }

    /** All within a radius of a line. */
    private static Convex rounded(Vector2 from, Vector2 to, double radius) {
        Vector2 along = from.to(to);
        double length = along.normalize();
        Convex shape = length < Solver.LEAST_SIZE ? new Circle(radius) : new Capsule(length + 2 * radius, 2 * radius);
        if (shape instanceof Capsule) {
            shape.rotate(org.dyn4j.geometry.Rotation.of(along));
        }
        shape.translate(from.sum(to).multiply(0.5));
        return shape;
    }

    void load(Rigid body) {
        place.set(body.position, body.rotation);
        setLinearVelocity(body.velocity.x(), body.velocity.y());
        setAngularVelocity(body.spin.z());
    }

    void store(Rigid body) {
        body.position = new Vec(place.getTranslationX(), place.getTranslationY(), 0);
        body.rotation = place.rotation();
        body.velocity = new Vec(linearVelocity.x, linearVelocity.y, 0);
        body.spin = new Vec(0, 0, angularVelocity);
    }

    @Override
    public Transform getTransform() {
        return place;
    }

    @Override
    public Vector2 getLocalPoint(Vector2 point) {
        return place.getInverseTransformed(point);
    }

    @Override
    public void translate(double x, double y) {
        place.translate(x, y);
    }

    @Override
    public void rotateAboutCenter(double angle) {
        Vector2 centre = place.getTransformed(getLocalCenter());
        place.rotate(angle, centre.x, centre.y);
    }
}
