package dev.tickwire.runtime;

import dev.tickwire.model.Vec;
import dev.tickwire.runtime.expr.Operands;
import java.util.List;

/** The nodes' orders to move entities. Each replaces a gradual move that is under way, whichever node gave that. */
public final class Movement {
    private final World world;
    private final Firings firings;

    Movement(World world, Firings firings) {
        this.firings = firings;
        this.world = world;
    }

    /** Puts an entity somewhere. It keeps its velocity. */
    public void place(LiveEntity entity, Vec position) {
        world.setPosition(entity, Operands.finite(position, "the position"));
        entity.ordersToMove++;
    }

    public void setVelocity(LiveEntity entity, Vec velocity) {
        world.setVelocity(entity, Operands.finite(velocity, "the velocity"));
        entity.ordersToMove++;
    }

    /** Stops an entity for a gradual move, and gives the number by which that can ask {@link #isLatest}. */
    public int takeOver(LiveEntity entity) {
        halt(entity);
        return ++entity.ordersToMove;
    }

    /** One step of a gradual move. The entity keeps none of the speed that gravity has given it since the last. */
    public void carry(LiveEntity entity, Vec position) {
        world.setPosition(entity, position);
        halt(entity);
    }

    private void halt(LiveEntity entity) {
        if (world.givenVelocity(entity).length() != 0) {
            world.setVelocity(entity, Vec.ZERO);
        }
    }

    public boolean isLatest(LiveEntity entity, double order) {
        return entity.ordersToMove == order;
    }

    /** Carries an entity along by its velocity, where no physics does. It stops, with an error, short of infinity. */
    public void drift(LiveEntity entity, double seconds) {
        Vec position = world.position(entity).plus(world.velocity(entity).times(seconds));
        if (position.isFinite()) {
            world.setPosition(entity, position);
        } else {
            world.setVelocity(entity, Vec.ZERO);
            firings.tracer()
                    .note(new Trace.Failed(
                            entity.name() + " was stopped: its position would be too large to be a finite number",
                            List.of()));
        }
    }
}
