package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.Obstacles;
import dev.tickwire.sim.contact.Obstacles.Hit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tick's move of a Player's capsule: first along the ground, up slopes and steps and along walls, then up or down. */
final class Glide {
    private static final int MOST_SLIDES = 4;

    /** The least gap, as a share of the radius. Without any, a capsule could not tell a floor from a wall. */
    private static final double LEAST_SKIN = 1e-4;

    private final Collider player;
    private final Shape capsule;
    private final PlayerOptions options;
    private final Vec up;
    private final boolean threeD;
    private final Dynamics dynamics;
    private final double skin;
    private final double reach;
    private final List<Collider> bumped = new ArrayList<>();

    /** The least that a surface's normal points up, if it can be walked on. */
    private final double walkable;

    private Obstacles obstacles;
    private Vec position;
    private boolean grounded;
    private boolean hitCeiling;

    /** @param length of the move to come */
    Glide(Collider player, PlayerOptions options, boolean threeD, Dynamics dynamics, double length) {
        this.player = player;
        this.options = options;
        this.threeD = threeD;
        this.dynamics = dynamics;
        capsule = player.shape();
        up = options.up();
        position = player.physique.position;
        skin = Math.max(options.offset(), options.radius() * LEAST_SKIN);
        walkable = StrictMath.cos(options.maxSlopeClimbAngleRad()) - 1e-9;
        reach = length
                + Math.abs(options.maxStepHeight())
                + Math.abs(options.minStepWidth())
                + Math.abs(options.snapToGroundDistance())
                + Math.abs(options.centersDistance() - options.crouchCentersDistance())
                + 4 * skin;
        obstacles = obstaclesAround(null);
    }

    private Obstacles obstaclesAround(@Nullable Collider except) {
        return obstaclesWithin(reach, except);
    }

    private Obstacles obstaclesWithin(double distance, @Nullable Collider except) {
        Bounds region = capsule.bounds().moved(position).grown(distance);
        List<Collider> near = dynamics.space().near(region);
        near.removeIf(other -> other == except || !isInTheWay(other));
        return new Obstacles(near, region);
    }

    /** What it carries is not. */
    private boolean isInTheWay(Collider other) {
        return player.isStoppedBy(other)
                && !dynamics.run.hierarchy().isCarriedBy(other.entity.name(), player.entity.name());
    }

    Vec position() {
        return position;
    }

    boolean isGrounded() {
        return grounded;
    }

    boolean hitCeiling() {
        return hitCeiling;
    }

    /** The dynamic bodies that it walked into. */
    List<Collider> bumped() {
        return bumped;
    }

    boolean hasHeadroom(double height) {
        return height <= 0 || cast(position, up.times(height)) == null;
    }

    /** @param walking whether it starts on the ground and does not mean to leave it */
    void move(Vec wanted, boolean walking) {
        Vec start = position;
        if (walking) {
            ride();
        }
        position = clearPosition();
        if (!position.equals(start)) {
            obstacles = obstaclesAround(null);
        }
        double rise = wanted.dot(up);
        Vec along = wanted.across(up);
        boolean stepped = slideAlong(along, walking);
        double height = position.dot(up);
        grounded = slideUpOrDown(up.times(rise));
        hitCeiling = rise > 0 && position.dot(up) - height < rise - skin;
        if (stepped) {
            grounded = true;
        } else if (rise <= 0 && !grounded) {
            settle(along, walking);
        }
    }

    /** From deep inside a wall, the way out may end beyond the obstacles that an ordinary move can meet. */
    private Vec clearPosition() {
        Vec clear = obstacles.pushOut(capsule, position, up, skin, threeD);
        double way = clear.minus(position).length();
        return way <= options.radius()
                ? clear
                : obstaclesWithin(reach + 2 * way, null).pushOut(capsule, position, up, skin, threeD);
    }

    /** Rises and sinks with a kinematic body on which it stood before that moved. The engine does not take it along sideways. */
    private void ride() {
        for (Collider platform : dynamics.shifted()) {
            Vec shift = dynamics.shiftOf(platform);
            Bounds around = capsule.bounds().moved(position.plus(shift)).grown(4 * skin);
            if (platform.bounds().meets(around) && isInTheWay(platform)) {
                Hit floor = new Obstacles(List.of(platform), around)
                        .firstHit(capsule, position.plus(shift), up.times(-2 * skin), skin);
                if (floor != null && isWalkable(floor)) {
                    Vec rise = up.times(shift.dot(up));
                    Hit ceiling = obstaclesAround(platform).firstHit(capsule, position, rise, skin);
                    position = position.plus(ceiling == null ? rise : rise.times(ceiling.share()));
                    if (shift.across(up).length() > skin) {
                        dynamics.run.warnOnce(
                                new Warning(
                                        "not-carried",
                                        platform.entity.name() + " moves sideways from under " + player.entity.name()
                                                + ", since the engine carries a Player only up and down. Attach can hold it on for the ride"));
                    }
                    return;
                }
            }
        }
    }

    /** Gives whether it climbed a step. */
    private boolean slideAlong(Vec move, boolean walking) {
        boolean stepped = false;
        Vec rest = move;
        for (int slide = 0; slide < MOST_SLIDES && rest.dot(move) > 0; slide++) {
            Hit hit = advance(rest);
            if (hit == null) {
                break;
            }
            rest = rest.times(1 - hit.share());
            if (hit.obstacle().isPushable() && !bumped.contains(hit.obstacle())) {
                bumped.add(hit.obstacle());
            }
            if (isWalkable(hit)) {
                rest = rest.across(hit.normal());
            } else if (walking && !stepped && climb(hit)) {
                stepped = true;
            } else {
                rest = rest.across(up).across(hit.normal().across(up).unit());
            }
        }
        return stepped;
    }

    /** Gives whether it landed. It slides down what is too steep to stand on. */
    private boolean slideUpOrDown(Vec move) {
        Vec rest = move;
        for (int slide = 0; slide < MOST_SLIDES && rest.dot(move) > 0; slide++) {
            Hit hit = advance(rest);
            if (hit == null || (move.dot(up) < 0 && isWalkable(hit))) {
                return hit != null;
            }
            rest = rest.times(1 - hit.share()).across(hit.normal());
        }
        return false;
    }

    /** Finds the ground below it, and if it was walking follows that down a slope or a stair. */
    private void settle(Vec along, boolean walking) {
        Vec down = up.times(-Math.max(skin, walking ? options.snapToGroundDistance() : 0));
        Hit floor = cast(position, down);
        if (floor == null) {
            return;
        }
        if (isWalkable(floor)) {
            position = position.plus(down.times(floor.share()));
            grounded = true;
        } else {
            // It is on its way over the edge of a step, which a capsule meets at a steep angle.
            grounded = walking && along.dot(floor.normal()) < 0 && climb(floor);
        }
    }

    /** Rises onto what it has hit, if that is low enough and has room to stand on. Gives whether it did. */
    private boolean climb(Hit edge) {
        Vec lift = up.times(options.maxStepHeight() + skin);
        Vec forward = edge.normal().across(up).unit().times(-options.minStepWidth() - skin);
        Hit ceiling = cast(position, lift);
        lift = ceiling == null ? lift : lift.times(ceiling.share());
        if (options.maxStepHeight() <= 0 || cast(position.plus(lift), forward) != null) {
            return false;
        }
        Hit tread = cast(position.plus(lift).plus(forward), lift.times(-2));
        if (tread == null || !isWalkable(tread)) {
            return false;
        }
        double rise = lift.length() * (1 - 2 * tread.share());
        double edgeAboveFeet =
                rise + (options.radius() + skin) * (1 - tread.normal().dot(up));
        if (edgeAboveFeet > options.maxStepHeight() + skin / 2) {
            return false;
        }
        position = position.plus(up.times(rise));
        return true;
    }

    /** Moves as far as it can in a straight line, and gives what stopped it. */
    private @Nullable Hit advance(Vec move) {
        Hit hit = cast(position, move);
        position = position.plus(hit == null ? move : move.times(hit.share()));
        return hit;
    }

    private @Nullable Hit cast(Vec from, Vec move) {
        return obstacles.firstHit(capsule, from, move, skin);
    }

    private boolean isWalkable(Hit hit) {
        return hit.normal().dot(up) >= walkable;
    }
}
