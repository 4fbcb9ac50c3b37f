package dev.tickwire.runtime;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.expr.Operands;
import java.util.List;

/**
 * The nodes' orders to move and turn entities. Each replaces a gradual move or turn that is under way, whichever node gave
 * that, and takes along the children that follow.
 */
public final class Movement {
    private final World world;
    private final LevelRun run;

    Movement(World world, LevelRun run) {
        this.world = world;
        this.run = run;
    }

    /** Puts an entity somewhere. It keeps its velocity. */
    public void place(LiveEntity entity, Vec position) {
        world.setPosition(entity, Operands.finite(position, "the position"));
        entity.orders = entity.orders.counting(1, 0);
        run.attachments().moved(entity);
    }

    public void setVelocity(LiveEntity entity, Vec velocity) {
        world.setVelocity(entity, Operands.finite(velocity, "the velocity"));
        entity.orders = entity.orders.counting(1, 0);
    }

    /** Stops an entity for a gradual move, and gives the number by which that can ask {@link #isLatest}. */
    public int takeOver(LiveEntity entity) {
        halt(entity);
        return walk(entity, Vec.ZERO);
    }

    /** Has a Player walk until further notice, and gives the number of that order; see {@link LiveEntity#walking}. */
    public int walk(LiveEntity entity, Vec direction) {
        entity.orders = entity.orders.counting(1, 0).walking(direction, Integer.MAX_VALUE);
        return entity.orders.moves();
    }

    /** One step of a walk. It lapses after the next tick, so that a Player stops when whoever leads it does. */
    public void stride(LiveEntity entity, Vec direction) {
        entity.orders = entity.orders.walking(direction, run.tick() + 1);
    }

    /** Ends the entity's gradual turn, and gives the number by which a new one can ask {@link #isLatestTurn}. */
    public int takeOverTurning(LiveEntity entity) {
        entity.orders = entity.orders.counting(0, 1);
        return entity.orders.turns();
    }

    /** Gives it a rotation, or one step of a gradual one, while a point that is given in its own frame stays in place. */
    public void turn(LiveEntity entity, Rotation rotation, Vec pivot) {
        if (pivot.length() != 0) {
            Vec hinge = run.attachments().poseOf(entity).point(pivot);
            world.setPosition(entity, Operands.finite(hinge.minus(rotation.turn(pivot)), "the position"));
        }
        world.setRotation(entity, rotation);
        run.attachments().moved(entity);
    }

    /** The unit vector along which it looks: its own +X in 2D and +Y in 3D, but for a 2D Player the way it last walked. */
    public Vec forward(LiveEntity entity) {
        return world.rotation(entity).turn(world.isFacingBack(entity) ? new Vec(-1, 0, 0) : front());
    }

    /** The direction in which an entity looks before it is turned. */
    public Vec front() {
        return run.program().threeD() ? Frame.IDENTITY.y() : Frame.IDENTITY.x();
    }

    /** One step of a gradual move. The entity keeps none of the speed that gravity has given it since the last. */
    public void carry(LiveEntity entity, Vec position) {
        world.setPosition(entity, position);
        halt(entity);
        run.attachments().moved(entity);
    }

    void halt(LiveEntity entity) {
        if (world.givenVelocity(entity).length() != 0) {
            world.setVelocity(entity, Vec.ZERO);
        }
    }

    public boolean isLatest(LiveEntity entity, double order) {
        return entity.orders.moves() == order;
    }

    public boolean isLatestTurn(LiveEntity entity, double order) {
        return entity.orders.turns() == order;
    }

    /** Carries an entity along by its velocity, where no physics does. It stops, with an error, short of infinity. */
    public void drift(LiveEntity entity, double seconds) {
        Vec position = world.position(entity).plus(world.velocity(entity).times(seconds));
        if (position.isFinite()) {
            world.setPosition(entity, position);
        } else {
            world.setVelocity(entity, Vec.ZERO);
            run.firings()
                    .tracer()
                    .note(new Trace.Failed(
                            entity.name() + " was stopped: its position would be too large to be a finite number",
                            List.of()));
        }
    }
}
