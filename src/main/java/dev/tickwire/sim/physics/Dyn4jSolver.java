package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.sim.contact.Physique;
import dev.tickwire.sim.physics.Meeting.Grip;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.dyn4j.collision.BasicCollisionItem;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.manifold.ClippingManifoldSolver;
import org.dyn4j.collision.manifold.IndexedManifoldPointId;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.ContactUpdateHandler;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/** 2D bodies on dyn4j's collision tests, contact solver and integrator, without its world and the history that keeps. */
final class Dyn4jSolver implements Solver {
    private static final int VELOCITY_ROUNDS = 8;
    private static final int POSITION_ROUNDS = 3;

    /** dyn4j has no public way to start a contact from its last impulses. */
    private static final Field NORMAL_IMPULSE = contactField("jn");

    private static final Field TANGENT_IMPULSE = contactField("jt");

    /** The contact between a convex piece of each body of a meeting. */
    private record Touch(Meeting meeting, int pieces, ContactConstraint<Dyn4jBody> constraint)
            implements ContactUpdateHandler {
        /** The same from step to step while the same corner lies on the same edge. */
        int feature(Contact contact) {
            return 31 * pieces + (contact.getId() instanceof IndexedManifoldPointId id ? id.hashCode() : 0);
        }

        @Override
        public double getFriction(BodyFixture first, BodyFixture second) {
            return meeting.friction;
        }

        @Override
        public double getRestitution(BodyFixture first, BodyFixture second) {
            return meeting.restitution;
        }

        @Override
        public double getRestitutionVelocity(BodyFixture first, BodyFixture second) {
            return Meeting.LEAST_BOUNCING_SPEED;
        }

        @Override
        public void begin(Contact contact) {
            for (Grip grip : meeting.lastGrips) {
                if (grip.feature() == feature(contact)) {
                    try {
                        NORMAL_IMPULSE.setDouble(contact, grip.normal());
                        TANGENT_IMPULSE.setDouble(contact, grip.tangent());
                    } catch (IllegalAccessException error) {
                        throw new LinkageError("dyn4j's contacts are closed", error);
                    }
                }
            }
        }

        @Override
        public void persist(Contact before, Contact now) {}

        @Override
        public void end(Contact contact) {}

        void report() {
            Vec normal = new Vec(-constraint.getNormal().x, -constraint.getNormal().y, 0);
            for (SolvedContact contact : constraint.getContacts()) {
                double impulse = contact.isSolved() ? contact.getNormalImpulse() : 0;
                meeting.touchAt(new Vec(contact.getPoint().x, contact.getPoint().y, 0), normal, impulse);
                if (impulse > 0) {
                    meeting.grips.add(new Grip(feature(contact), impulse, contact.getTangentialImpulse()));
                }
            }
        }
    }

    private final double metresPerUnit;
    private final Map<Physique, Dyn4jBody> known = new WeakHashMap<>();
    private final Settings settings = new Settings();
    private final Sat detector = new Sat();
    private final ClippingManifoldSolver clipper = new ClippingManifoldSolver();
    private final SequentialImpulses<Dyn4jBody> impulses = new SequentialImpulses<>();

    Dyn4jSolver(double unitsPerMetre) {
        metresPerUnit = 1 / unitsPerMetre;
        settings.setMaximumTranslation(Double.MAX_VALUE);
        settings.setMaximumRotation(Double.MAX_VALUE);
    }

    private static Field contactField(String name) {
        try {
            Field field = Class.forName(Contact.class.getPackageName() + ".SolvableContact")
                    .getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (ReflectiveOperationException error) {
            throw new LinkageError("dyn4j's contacts have changed", error);
        }
    }

    @Override
    public void step(List<Rigid> bodies, List<Meeting> meetings, Vec gravity, double seconds) {
        List<Dyn4jBody> loaded = bodies.stream().map(this::load).toList();
        List<Touch> touches = new ArrayList<>();
        meetings.forEach(
                meeting -> detect(meeting, loaded.get(meeting.first.index), loaded.get(meeting.second.index), touches));
        List<ContactConstraint<Dyn4jBody>> constraints =
                touches.stream().map(Touch::constraint).toList();

        TimeStep step = new TimeStep(seconds);
        Vector2 pull = new Vector2(gravity.x(), gravity.y());
        // Before gravity acts, so that a bounce gives back a share of the speed of arrival and no more.
        impulses.initialize(constraints, step, settings);
        loaded.forEach(body -> body.integrateVelocity(pull, step, settings));
        int effort = Solver.effort(meetings);
        for (int round = 0; round < effort * VELOCITY_ROUNDS; round++) {
            impulses.solveVelocityContraints(constraints, step, settings);
        }
        loaded.forEach(body -> body.integratePosition(step, settings));
        for (int round = 0; round < effort * POSITION_ROUNDS; round++) {
            if (impulses.solvePositionContraints(constraints, step, settings)) {
                break;
            }
        }
        touches.forEach(Touch::report);
        bodies.forEach(body -> loaded.get(body.index).store(body));
    }

    private Dyn4jBody load(Rigid rigid) {
        Dyn4jBody body = known.get(rigid.collider.physique);
        if (body == null || !body.form.equals(rigid.form())) {
            body = new Dyn4jBody(rigid, metresPerUnit);
            known.put(rigid.collider.physique, body);
        }
        body.load(rigid);
        return body;
    }

    private void detect(Meeting meeting, Dyn4jBody a, Dyn4jBody b, List<Touch> touches) {
        meeting.forEachNearParts((i, j) -> {
            int pieces = (i * 257 + j) * 257;
            for (BodyFixture first : a.pieces.get(i)) {
                for (BodyFixture second : b.pieces.get(j)) {
                    pieces++;
                    Penetration penetration = new Penetration();
                    Manifold manifold = new Manifold();
                    if (detector.detect(
                                    first.getShape(),
                                    a.getTransform(),
                                    second.getShape(),
                                    b.getTransform(),
                                    penetration)
                            && clipper.getManifold(
                                    penetration,
                                    first.getShape(),
                                    a.getTransform(),
                                    second.getShape(),
                                    b.getTransform(),
                                    manifold)
                            && !manifold.getPoints().isEmpty()) {
                        Touch touch = new Touch(
                                meeting,
                                pieces,
                                new ContactConstraint<>(new BasicCollisionPair<>(
                                        new BasicCollisionItem<>(a, first), new BasicCollisionItem<>(b, second))));
                        touch.constraint().update(manifold, settings, touch);
                        touches.add(touch);
                    }
                }
            }
        });
    }
}
