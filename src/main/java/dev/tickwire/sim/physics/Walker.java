package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.Physique;
import java.util.List;

/** A Player's controller, for 2D and 3D: where it wants to go in each tick. {@link Glide} finds how far it gets. */
final class Walker {
    /**
     * @param fall from gravity and jumps
     * @param air what it keeps of its walking while it is off the ground
     * @param push what a node has added to its walking
     * @param grounded whether it stands on ground that it can walk on
     * @param wasGrounded whether it walked in its last move; if so, a move through the air takes the walking speed along
     */
    record SavedWalker(
            Vec fall,
            Vec air,
            Vec push,
            boolean grounded,
            boolean wasGrounded,
            boolean crouching,
            boolean wantsToCrouch) {}

    final Physique physique;
    final PlayerOptions options;
    private final boolean threeD;
    private Vec fall = Vec.ZERO;
    private Vec air = Vec.ZERO;
    private Vec push = Vec.ZERO;
    private boolean grounded;
    private boolean wasGrounded = true;
    private boolean crouching;
    private boolean wantsToCrouch;

    Walker(Physique physique, WorldSetup setup) {
        this.physique = physique;
        options = PlayerOptions.of(physique.entity.plan().spec().config(), setup);
        threeD = setup.threeD();
        setVelocity(physique.velocity);
        setCrouching(false);
    }

    boolean isGrounded() {
        return grounded;
    }

    void jump() {
        if (grounded) {
            fall = fall.across(options.up())
                    .plus(options.up().times(pull() < 0 ? -options.jumpSpeed() : options.jumpSpeed()));
            grounded = false;
        }
    }

    void key(String key, boolean down) {
        if (key.equals(Controls.JUMP) && down) {
            jump();
        } else if (key.equals(Controls.CROUCH)) {
            wantsToCrouch = options.crouchToggles() ? wantsToCrouch != down : down;
        }
    }

    Vec givenVelocity() {
        return push.plus(options.up().times(fall.dot(options.up())));
    }

    /** The part along the ground stays, and adds to its walking. The rest replaces its fall, and can launch it. */
    void setVelocity(Vec velocity) {
        push = velocity.across(options.up());
        fall = velocity.minus(push);
        grounded &= fall.dot(options.up()) <= 0;
    }

    /** It has been put somewhere, and is no longer falling or flying. */
    void placed() {
        fall = Vec.ZERO;
        air = Vec.ZERO;
    }

    /** Moves it for a tick, and shoves what it walks into. */
    void move(Collider collider, Controls controls, double seconds, Dynamics dynamics) {
        Vec start = physique.position;
        if (wantsToCrouch && !crouching) {
            changeStance();
        }
        boolean walking = grounded && pull() >= 0;
        Vec before = walking ? Vec.ZERO : fall;
        fall = walking ? Vec.ZERO : fall.plus(options.gravity().times(seconds));
        // The mean of the two velocities gives the exact arc, whatever the length of a tick.
        Vec velocity = walkingVelocity(controls, walking, seconds)
                .plus(push)
                .plus(before.plus(fall).times(0.5));
        Vec wanted = velocity.times(seconds);
        if (!physique.position.plus(wanted.times(wanted.length())).isFinite()) {
            setVelocity(Vec.ZERO);
            air = Vec.ZERO;
            dynamics.stopRunaway(physique);
            dynamics.walked(collider, start);
            return;
        }
        Vec from = physique.position;
        Glide glide = new Glide(collider, options, threeD, dynamics, wanted.length());
        glide.move(wanted, walking);
        physique.position = glide.position();
        physique.velocity = glide.position().minus(from).times(1 / seconds);
        grounded = glide.isGrounded();
        if (glide.hitCeiling() && fall.dot(options.up()) > 0) {
            fall = fall.across(options.up());
        }
        if (grounded && pull() >= 0) {
            fall = Vec.ZERO;
        }
        glide.bumped().forEach(body -> shove(body, velocity.across(options.up()), dynamics));
        if (crouching
                && !wantsToCrouch
                && grounded
                && glide.hasHeadroom(options.centersDistance() - options.crouchCentersDistance())) {
            changeStance();
        }
        dynamics.walked(collider, start);
    }

    private Vec walkingVelocity(Controls controls, boolean walking, double seconds) {
        Vec ordered = physique.entity.walking();
        double pace = ordered.length();
        double speed = options.speed(controls.isDown(Controls.RUN), crouching) * (pace > 0 ? pace : 1);
        Vec way = pace > 0
                ? ordered.unit()
                : threeD ? physique.rotation().turn(controls.direction().unit()) : controls.direction();
        Vec direction = threeD ? way : new Vec(-options.up().y(), options.up().x(), 0).times(way.x());
        physique.faceAlong(way, threeD);
        Vec wanted = direction.times(speed);
        Vec change = wanted.minus(air);
        double most = options.airControlFactor() * speed * seconds;
        air = walking || wasGrounded || change.length() <= most
                ? wanted
                : air.plus(change.unit().times(most));
        wasGrounded = walking;
        return air;
    }

    /** The lighter the body, the nearer to the Player's own speed it is brought. */
    private void shove(Collider body, Vec velocity, Dynamics dynamics) {
        double share = options.pushMass() / (options.pushMass() + body.physique.options.mass());
        double lacking = velocity.length() * share - body.physique.velocity.dot(velocity.unit());
        if (options.pushMass() > 0 && lacking > 0) {
            body.physique.velocity = body.physique.velocity.plus(velocity.unit().times(lacking));
            dynamics.wake(body);
        }
    }

    /** Crouches or stands up, with its feet where they are. */
    private void changeStance() {
        double growth = options.centersDistance() - options.crouchCentersDistance();
        physique.position = physique.position.plus(options.up().times(crouching ? growth / 2 : -growth / 2));
        setCrouching(!crouching);
    }

    private void setCrouching(boolean now) {
        crouching = now;
        double length = now ? options.crouchCentersDistance() : options.centersDistance();
        Vec half = (threeD ? Frame.IDENTITY.z() : Frame.IDENTITY.y()).times(length / 2);
        Part capsule = new Part.Hull(List.of(Vec.ZERO.minus(half), half), options.radius());
        physique.reshape(Shape.of(List.of(capsule), Frame.IDENTITY));
    }

    /** How hard gravity presses it to the ground. */
    private double pull() {
        return -options.gravity().dot(options.up());
    }

    SavedWalker save() {
        return new SavedWalker(fall, air, push, grounded, wasGrounded, crouching, wantsToCrouch);
    }

    void restore(SavedWalker saved) {
        fall = saved.fall();
        air = saved.air();
        push = saved.push();
        grounded = saved.grounded();
        wasGrounded = saved.wasGrounded();
        wantsToCrouch = saved.wantsToCrouch();
        setCrouching(saved.crouching());
    }
}
