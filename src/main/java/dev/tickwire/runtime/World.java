package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the runtime needs of the scene around it. The simulator and the game pack each implement it. */
public interface World {

    Vec position(LiveEntity entity);

    void setPosition(LiveEntity entity, Vec position);

    Vec velocity(LiveEntity entity);

    /** What {@link #setVelocity} would leave as it is. It differs from a Player's velocity, which includes its walking. */
    default Vec givenVelocity(LiveEntity entity) {
        return velocity(entity);
    }

    void setVelocity(LiveEntity entity, Vec velocity);

    /** It has a length of 1. */
    Rotation rotation(LiveEntity entity);

    /** It also ends a dynamic body's spin. */
    void setRotation(LiveEntity entity, Rotation rotation);

    /** Only asked of what may be a dynamic body. One that is out of the world takes none. */
    void addImpulse(LiveEntity entity, Vec impulse);

    /** The same for a force, which lasts for the next step of physics. */
    void addForce(LiveEntity entity, Vec force);

    /** Has a Player jump, if it is on the ground. Its walking is told by {@link LiveEntity#walking}. */
    void jump(LiveEntity player);

    /** Whether it is a Player that stands on the ground. */
    boolean isGrounded(LiveEntity entity);

    /** Whether it is a 2D Player that last walked to the left. */
    boolean isFacingBack(LiveEntity entity);

    /**
     * The first solid thing between two different points, if any.
     *
     * @param ignored what the ray passes through, first the entity that casts it
     */
    @Nullable
    RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored);

    /** Does as the engine's {@code removeEntity}, calling {@link Entities#left} and {@link Entities#dispose}. */
    void remove(LiveEntity entity, boolean dispose);

    /** Whether the engine has begun to dispose it, which first removes it once more if it has been put back. */
    boolean isDisposing(LiveEntity entity);

    /** Puts a removed entity back, calling {@link Entities#entered}. */
    void restore(LiveEntity entity);

    /** Starts to make an entity, and calls {@link Spawner#ready} when it could join. */
    void prepare(Spawner.Request spawn);

    /** Builds a prepared entity and adds it to the level, just as those of the level's file were. */
    void join(Spawner.Request spawn);

    /** Starts to load a resource, and calls {@link Loading#settle} when it knows the result. */
    void fetch(Loading.Fetch fetch);

    default Presenter presenter() {
        return Presenter.NONE;
    }

    /** Looks for an entity that the game's code made, and if there is one, has the run {@link Entities#adopt} it. */
    default void discover(String name) {}

    /** A broadcast has been delivered to the behaviours; the game's code hears it now. */
    default void broadcast(BusEvent event) {}

    /** A variable of the level or the game has changed. */
    default void variableChanged(String name, Value value) {}
}
