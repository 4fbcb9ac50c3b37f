package dev.tickwire.sim.physics;

import static dev.tickwire.sim.physics.OdePart.toOde;
import static dev.tickwire.sim.physics.OdeTouches.toVec;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.sim.contact.Physique;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DJoint;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** 3D bodies on ode4j, in a world that is made for one step and then dropped. */
final class OdeSolver implements Solver {
    /** ode4j shuffles its constraints with one static generator, so runs on different threads take turns. */
    private static final Object LIBRARY = new Object();

    private static final int ROUNDS = 20;

    /** In metres: how far a resting body lies in what carries it, which keeps the two in contact. */
    private static final double RESTING_DEPTH = 0.002;

    /** In metres a second. Bodies that overlap are eased apart, not flung. */
    private static final double MOST_PARTING_SPEED = 1;

    static {
        OdeHelper.initODE2(0);
    }

    private record Touch(Meeting meeting, OdeTouches.Point point, DJoint.DJointFeedback forces) {}

    private final Map<Physique, OdeShape> known = new WeakHashMap<>();
    private final OdeTouches finder = new OdeTouches();

    @Override
    public void step(List<Rigid> bodies, List<Meeting> meetings, Vec gravity, double seconds) {
        synchronized (LIBRARY) {
            DMisc.dRandSetSeed(0);
            DWorld world = OdeHelper.createWorld();
            try {
                world.setGravity(toOde(gravity));
                world.setQuickStepNumIterations(Solver.effort(meetings) * ROUNDS);
                world.setContactSurfaceLayer(RESTING_DEPTH);
                world.setContactMaxCorrectingVel(MOST_PARTING_SPEED);
                step(world, bodies, meetings, seconds);
            } finally {
                world.destroy();
            }
        }
    }

    private void step(DWorld world, List<Rigid> bodies, List<Meeting> meetings, double seconds) {
        Map<Rigid, DBody> made = new HashMap<>();
        for (Rigid body : bodies) {
            if (body.collider.isPushable() || body.velocity.length() + body.spin.length() > 0) {
                made.put(body, load(world, body));
            }
        }
        List<Touch> touches = new ArrayList<>();
        for (Meeting meeting : meetings) {
            Frame first = Frame.of(meeting.first.position, meeting.first.rotation);
            Frame second = Frame.of(meeting.second.position, meeting.second.rotation);
            meeting.forEachNearParts((i, j) -> {
                for (OdeTouches.Point point : finder.between(
                        shapeOf(meeting.first).part(i),
                        first,
                        shapeOf(meeting.second).part(j),
                        second)) {
                    DJoint joint = OdeHelper.createContactJoint(world, contact(meeting, point));
                    joint.attach(made.get(meeting.first), made.get(meeting.second));
                    joint.setFeedback(OdeHelper.createJointFeedback());
                    touches.add(new Touch(meeting, point, joint.getFeedback()));
                }
            });
        }
        world.quickStep(seconds);
        for (Touch touch : touches) {
            Vec normal = touch.point().normal();
            // ode4j 0.5.4 fills in only the second body's force.
            double force = Math.abs(toVec(touch.forces().f2).dot(normal));
            touch.meeting().touchAt(touch.point().position(), normal, force * seconds);
        }
        made.forEach(this::store);
    }

    private static DContact contact(Meeting meeting, OdeTouches.Point point) {
        DContact contact = new DContact();
        contact.geom.pos.set(toOde(point.position()));
        contact.geom.normal.set(toOde(point.normal().times(-1)));
        contact.geom.depth = point.depth();
        contact.surface.mode = OdeConstants.dContactBounce | OdeConstants.dContactApprox1;
        contact.surface.mu = meeting.friction;
        contact.surface.bounce = meeting.restitution;
        contact.surface.bounce_vel = Meeting.LEAST_BOUNCING_SPEED;
        return contact;
    }

    /** A body of ode4j's is placed by its centre of mass. */
    private DBody load(DWorld world, Rigid rigid) {
        OdeShape shape = shapeOf(rigid);
        DBody body = OdeHelper.createBody(world);
        if (rigid.collider.isPushable()) {
            body.setMass(shape.mass);
        } else {
            body.setKinematic();
            body.setGravityMode(false);
        }
        Vec axis = rigid.rotation.axis();
        body.setGyroscopicMode(false);
        body.setPosition(toOde(rigid.position.plus(rigid.rotation.turn(shape.centre))));
        body.setQuaternion(new DQuaternion(rigid.rotation.w(), axis.x(), axis.y(), axis.z()));
        body.setLinearVel(toOde(rigid.velocity));
        body.setAngularVel(toOde(rigid.spin));
        return body;
    }

    private void store(Rigid rigid, DBody body) {
        DQuaternionC turn = body.getQuaternion();
        rigid.rotation = new Rotation(new Vec(turn.get1(), turn.get2(), turn.get3()), turn.get0());
        rigid.position = toVec(body.getPosition()).minus(rigid.rotation.turn(shapeOf(rigid).centre));
        rigid.velocity = toVec(body.getLinearVel());
        rigid.spin = toVec(body.getAngularVel());
    }

    private OdeShape shapeOf(Rigid body) {
        OdeShape shape = known.get(body.collider.physique);
        if (shape == null || !shape.form.equals(body.form())) {
            shape = new OdeShape(body);
            known.put(body.collider.physique, shape);
        }
        return shape;
    }
}
