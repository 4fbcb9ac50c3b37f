package dev.tickwire.sim;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.Inlet;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Looks;
import dev.tickwire.runtime.Presenter;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Spawner;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.sim.Scribe.Aspect;
import dev.tickwire.sim.contact.Physique;
import dev.tickwire.sim.recording.Entry;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The game's world as a recording has it. The run gets the replies that the game's got, and the bodies of a scene in which nothing
 * moves by itself follow them. Whoever else asks is answered from that scene.
 */
final class RecordedWorld implements World, Presenter {
    final SimulatedWorld scene;
    /** By their entities' numbers, from when they are built until the run forgets them. */
    final Map<Integer, Body> bodies = new HashMap<>();
    /** The spawns that the game has been asked for and does not have ready, by name. */
    final Map<String, Spawner.Request> making = new LinkedHashMap<>();

    private final Tape tape;
    private final Consumer<Consumer<Scribe>> tell;

    /** The entities that the orders under way may take out or put back. */
    private Predicate<LiveEntity> ordered = entity -> false;

    /**
     * @param tell passes news on to the scribe, if there is one
     * @param runFor makes the run that this world hosts
     */
    RecordedWorld(Program first, Tape tape, Consumer<Consumer<Scribe>> tell, Function<World, LevelRun> runFor) {
        this.tell = tell;
        this.tape = tape;
        scene = new SimulatedWorld(first, passive -> runFor.apply(this), null);
        scene.inlets = this::inlet;
    }

    private Inlet inlet(LiveNode node, String pin) {
        if (node.type().origin() == Origin.TICKWIRE
                || node.behaviour().plan().graph().loneGameNode() != null) {
            return node.inlet(pin);
        }
        return new Inlet(node, pin, (same, value) -> {
            node.precedeEngine(pin, value, true);
            // The simulator does what a stock node does, but not what one of the game's does.
            orderPresence(entity -> !node.type().origin().isGames());
        });
    }

    private void orderPresence(Predicate<LiveEntity> concerns) {
        Predicate<LiveEntity> outer = ordered;
        ordered = concerns.or(outer);
        try {
            tape.order();
        } finally {
            ordered = outer;
        }
    }

    /** Passes on news of an entity's coming or going, unless the run has ordered that and so would do it again. */
    void tellIfUnordered(LiveEntity entity, Consumer<Scribe> news) {
        if (!ordered.test(entity)) {
            tell.accept(news);
        }
    }

    Body body(int number) {
        Body body = bodies.get(number);
        if (body == null) {
            throw Tape.departure();
        }
        return body;
    }

    private <T> T saw(LiveEntity entity, Aspect aspect, T value) {
        tell.accept(
                scribe -> scribe.saw(entity, aspect, value, true, scene.setup().threeD()));
        return value;
    }

    void sampled(LiveEntity entity, Aspect aspect, Object value) {
        tell.accept(
                scribe -> scribe.saw(entity, aspect, value, false, scene.setup().threeD()));
    }

    private void order(LiveEntity entity, Aspect aspect, Object value) {
        tell.accept(scribe -> scribe.set(entity, aspect, value));
        tape.order();
    }

    private void change(LiveEntity entity, Consumer<Physique> change) {
        Body body = bodies.get(entity.number());
        if (body != null) {
            change.accept(body.physique);
        }
    }

    @Override
    public Vec position(LiveEntity entity) {
        if (!tape.isPlaying()) {
            return scene.position(entity);
        }
        Entry reply = tape.reply();
        Vec position = reply == null ? body(entity.number()).position() : reply.vector();
        change(entity, physique -> physique.position = position);
        return saw(entity, Aspect.POSITION, position);
    }

    @Override
    public Rotation rotation(LiveEntity entity) {
        if (!tape.isPlaying()) {
            return scene.rotation(entity);
        }
        Entry reply = tape.reply();
        Rotation rotation = reply == null ? body(entity.number()).rotation() : reply.rotation();
        change(entity, physique -> physique.turnTo(rotation));
        return saw(entity, Aspect.ROTATION, rotation);
    }

    @Override
    public void setPosition(LiveEntity entity, Vec position) {
        change(entity, physique -> physique.position = position);
        order(entity, Aspect.POSITION, position);
    }

    @Override
    public void setRotation(LiveEntity entity, Rotation rotation) {
        change(entity, physique -> physique.turnTo(rotation));
        order(entity, Aspect.ROTATION, rotation);
    }

    @Override
    public Vec velocity(LiveEntity entity) {
        if (!tape.isPlaying()) {
            return scene.givenVelocity(entity);
        }
        Vec velocity = givenVelocity(entity);
        change(entity, physique -> physique.velocity = velocity);
        return velocity;
    }

    @Override
    public Vec givenVelocity(LiveEntity entity) {
        if (!tape.isPlaying()) {
            return scene.givenVelocity(entity);
        }
        Entry reply = tape.reply();
        return saw(entity, Aspect.VELOCITY, reply == null ? Vec.ZERO : reply.vector());
    }

    /** The debugger is told that a Player stands while it neither rises nor falls. */
    @Override
    public boolean isGrounded(LiveEntity entity) {
        return tape.isPlaying()
                ? saw(entity, Aspect.GROUNDED, tape.reply() != null)
                : scene.isGrounded(entity)
                        && Math.abs(velocity(entity).dot(scene.setup().up()))
                                <= Math.abs(velocity(entity).length()) / 100;
    }

    @Override
    public boolean isFacingBack(LiveEntity entity) {
        if (!tape.isPlaying()) {
            return scene.isFacingBack(entity);
        }
        boolean back = tape.reply() != null;
        change(entity, physique -> physique.facingBack = back);
        return saw(entity, Aspect.FACING, back);
    }

    @Override
    public boolean isDisposing(LiveEntity entity) {
        return tape.isPlaying() && tape.reply() != null;
    }

    @Override
    public @Nullable RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored) {
        Entry reply = tape.isPlaying() ? tape.reply() : null;
        return reply == null ? null : new RayHit(reply.value(), reply.vector(), reply.vector());
    }

    @Override
    public void prepare(Spawner.Request spawn) {
        making.put(spawn.entity().name(), spawn);
        tape.order();
    }

    @Override
    public void setVelocity(LiveEntity entity, Vec velocity) {
        order(entity, Aspect.VELOCITY, velocity);
    }

    @Override
    public void addImpulse(LiveEntity entity, Vec impulse) {
        order(entity, Aspect.VELOCITY, Scribe.UNKNOWN);
    }

    @Override
    public void addForce(LiveEntity entity, Vec force) {
        tape.order();
    }

    @Override
    public void jump(LiveEntity player) {
        tape.order();
    }

    @Override
    public void remove(LiveEntity entity, boolean dispose) {
        orderPresence(entity::equals);
    }

    @Override
    public void restore(LiveEntity entity) {
        orderPresence(entity::equals);
    }

    @Override
    public void join(Spawner.Request spawn) {
        tape.order();
    }

    @Override
    public void fetch(Loading.Fetch fetch) {
        tape.order();
    }

    @Override
    public void discover(String name) {
        tape.order();
    }

    @Override
    public void broadcast(BusEvent event) {
        tape.order();
    }

    @Override
    public void variableChanged(String name, Value value) {
        tape.order();
    }

    @Override
    public Presenter presenter() {
        return this;
    }

    @Override
    public void showText(String slot, String text, String anchor) {
        tape.order();
    }

    @Override
    public void showQuestion(Screen.Question question) {
        tape.order();
    }

    @Override
    public void paceChanged() {
        tape.order();
    }

    @Override
    public void setVisible(LiveEntity entity, boolean visible) {
        tape.order();
    }

    @Override
    public void set(LiveEntity entity, Looks.Channel channel, double value) {
        tape.order();
    }

    @Override
    public void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {
        tape.order();
    }

    @Override
    public void playback(LiveEntity entity, Looks.Playback order) {
        tape.order();
    }
}
