package dev.tickwire.pack;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Looks;
import dev.tickwire.runtime.Presenter;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.World;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a run and the engine's world, and writes down each reply. The usual ones take no room: no, nothing, a velocity
 * of zero, and the place that the replay knows already.
 */
final class RecordingWorld implements World, Presenter {
    final Places places;
    private final World world;
    private final Journal journal;
    private final Turns turns;

    RecordingWorld(World world, Journal journal, Turns turns) {
        this.world = world;
        this.journal = journal;
        this.turns = turns;
        places = new Places(world, journal);
    }

    /** Gives whether the reply is still to be written. */
    private boolean isNews(boolean usual) {
        if (usual) {
            journal.usualReply();
        } else {
            journal.add(Cue.IS);
        }
        return !usual;
    }

    private Vec velocity(Supplier<Vec> question) {
        return turns.ask(question, velocity -> {
            if (isNews(Places.same(velocity, Vec.ZERO))) {
                journal.vector(velocity);
            }
        });
    }

    private boolean whether(Supplier<Bool> question) {
        return turns.ask(question, reply -> isNews(reply == Bool.FALSE)) == Bool.TRUE;
    }

    @Override
    public Vec position(LiveEntity entity) {
        return turns.ask(() -> world.position(entity), position -> {
            if (isNews(places.put(entity, position))) {
                journal.vector(position);
            }
        });
    }

    @Override
    public Rotation rotation(LiveEntity entity) {
        return turns.ask(() -> world.rotation(entity), rotation -> {
            if (isNews(places.turn(entity, rotation))) {
                journal.rotation(rotation);
            }
        });
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        if (turns.isInRun()) {
            places.put(entity, position);
        }
        turns.order(() -> world.setPosition(entity, position));
    }

    @Override
    public void setRotation(LiveEntity entity, Rotation rotation) {
        if (turns.isInRun()) {
            places.turn(entity, rotation);
        }
        turns.order(() -> world.setRotation(entity, rotation));
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        return velocity(() -> world.velocity(entity));
    }

    @Override
    public Vec givenVelocity(LiveEntity entity) {
        return velocity(() -> world.givenVelocity(entity));
    }

    @Override
    public boolean isGrounded(LiveEntity entity) {
        return whether(() -> Value.of(world.isGrounded(entity)));
    }

    @Override
    public boolean isFacingBack(LiveEntity entity) {
        return whether(() -> Value.of(world.isFacingBack(entity)));
    }

    @Override
    public boolean isDisposing(LiveEntity entity) {
        return whether(() -> Value.of(world.isDisposing(entity)));
    }

    @Override
    public @Nullable RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored) {
        return turns.<@Nullable RayHit>ask(() -> world.raycast(from, to, ignored), hit -> {
            if (isNews(hit == null) && hit != null) {
                journal.value(hit.entity()).vector(hit.position()).vector(hit.normal());
            }
        });
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        turns.order(() -> world.setVelocity(entity, velocity));
    }

    @Override
    public void addImpulse(LiveEntity entity, Vec impulse) {
        turns.order(() -> world.addImpulse(entity, impulse));
    }

    @Override
    public void addForce(LiveEntity entity, Vec force) {
        turns.order(() -> world.addForce(entity, force));
    }

    @Override
    public void jump(LiveEntity player) {
        turns.order(() -> world.jump(player));
    }

    @Override
    public void remove(LiveEntity entity, boolean dispose) {
        turns.order(() -> world.remove(entity, dispose));
    }

    @Override
    public void restore(LiveEntity entity) {
        turns.order(() -> world.restore(entity));
    }

    @Override
    public void prepare(Spawner.Request spawn) {
        turns.order(() -> world.prepare(spawn));
    }

    @Override
    public void join(Spawner.Request spawn) {
        turns.order(() -> world.join(spawn));
    }

    @Override
    public void fetch(Loading.Fetch fetch) {
        turns.order(() -> world.fetch(fetch));
    }

    @Override
    public void discover(String name) {
        if (!turns.peeking) {
            turns.order(() -> world.discover(name));
        }
    }

    @Override
    public void broadcast(BusEvent event) {
        turns.order(() -> world.broadcast(event));
    }

    @Override
    public void variableChanged(String name, Value value) {
        turns.order(() -> world.variableChanged(name, value));
    }

    @Override
    public Presenter presenter() {
        return this;
    }

    @Override
    public void showText(String slot, String text, String anchor) {
        turns.order(() -> world.presenter().showText(slot, text, anchor));
    }

    @Override
    public void showQuestion(Screen.Question question) {
        turns.order(() -> world.presenter().showQuestion(question));
    }

    @Override
    public void paceChanged() {
        turns.order(() -> world.presenter().paceChanged());
    }

    @Override
    public void setVisible(LiveEntity entity, boolean visible) {
        turns.order(() -> world.presenter().setVisible(entity, visible));
    }

    @Override
    public void set(LiveEntity entity, Looks.Channel channel, double value) {
        turns.order(() -> world.presenter().set(entity, channel, value));
    }

    @Override
    public void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {
        turns.order(() -> world.presenter().animate(entity, name, loop, speed, blendSeconds));
    }

    @Override
    public void playback(LiveEntity entity, Looks.Playback order) {
        turns.order(() -> world.presenter().playback(entity, order));
    }
}
