package dev.tickwire.runtime;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Trigonometry;
import dev.tickwire.runtime.SavedRun.SavedCamera;
import dev.tickwire.runtime.types.ClassTrait;

/** What the nodes want of the camera. The host reads its {@link Shot} and lays that over its own camera. All goes by real time. */
public final class Director {

    /**
     * The camera's orders at one moment.
     *
     * @param followed empty while the camera is the host's to move
     * @param focus the point that it follows, which trails the entity
     * @param offset where the camera is, from the focus
     * @param shake how far it is thrown off
     */
    public record Shot(String followed, Vec focus, Vec offset, double zoom, Vec shake) {
        public static final Shot NONE = new Shot("", Vec.ZERO, Vec.ZERO, 1, Vec.ZERO);

        public boolean follows() {
            return !followed.isEmpty();
        }
    }

    record Following(String entity, Vec focus, Vec offset, double lag) {
        static final Following NOBODY = new Following("", Vec.ZERO, Vec.ZERO, 0);
    }

    private final LevelRun run;
    private Following following = Following.NOBODY;
    private Fade zoom = Fade.steady(1);
    private Fade shake = Fade.steady(0);

    Director(LevelRun run) {
        this.run = run;
    }

    public Shot shot() {
        double time = run.pace().realTime();
        double reach = shake.at(time);
        // Waves that share no period look random, and draw none of the run's random numbers.
        Vec thrown = reach == 0
                ? Vec.ZERO
                : new Vec(
                                Trigonometry.sin(time * 83),
                                Trigonometry.cos(time * 67),
                                run.program().threeD() ? Trigonometry.sin(time * 101) : 0)
                        .times(reach);
        return new Shot(following.entity(), following.focus(), following.offset(), zoom.at(time), thrown);
    }

    /** It glides over from what it followed before, or at first from the Player, where the engine's controller has it. */
    public void follow(LiveEntity entity, Vec offset, double lag) {
        Vec from = lag == 0
                ? run.world().position(entity)
                : following.entity().isEmpty() ? run.world().position(playerOr(entity)) : following.focus();
        following = new Following(entity.name(), from, offset, lag);
    }

    private LiveEntity playerOr(LiveEntity other) {
        for (LiveEntity entity : run.entities().all()) {
            if (entity.isInWorld() && entity.plan().type().has(ClassTrait.STEERED)) {
                return entity;
            }
        }
        return other;
    }

    public void release() {
        following = Following.NOBODY;
    }

    /** The same order again leaves a zoom that is under way to finish. */
    public void zoom(double factor, double seconds) {
        double time = run.pace().realTime();
        if (zoom.to() != factor || zoom.seconds() != seconds) {
            zoom = new Fade(zoom.at(time), factor, time, seconds);
        }
    }

    /** A weaker shake does not cut a stronger one short. */
    public void shake(double distance, double seconds) {
        double time = run.pace().realTime();
        if (distance >= shake.at(time)) {
            shake = new Fade(distance, 0, time, seconds);
        }
    }

    /** Once a tick, when bodies have moved and before they are drawn. The camera waits where its entity left the world. */
    public void catchUp() {
        LiveEntity entity = following.entity().isEmpty() ? null : run.entities().find(following.entity());
        if (entity != null && entity.isInWorld()) {
            run.attempt("following " + entity.name(), () -> {
                Vec goal = run.world().position(entity);
                double kept = following.lag() == 0 ? 0 : following.lag() / (following.lag() + run.realTickLength());
                following = new Following(
                        following.entity(),
                        goal.plus(following.focus().minus(goal).times(kept)),
                        following.offset(),
                        following.lag());
            });
        }
    }

    SavedCamera save() {
        return new SavedCamera(following, zoom, shake);
    }

    void restore(SavedCamera saved) {
        following = saved.following();
        zoom = saved.zoom();
        shake = saved.shake();
    }
}
