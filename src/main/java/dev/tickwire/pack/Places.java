package dev.tickwire.pack;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Samples;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.expr.ScriptError;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.JSBody;

/**
 * Where a replay will have each entity, from what the run set, asked or was sent as a sample. A sample tells only how the engine's
 * world differs from that.
 */
final class Places {
    /** What moves is sampled in each tick. What rests takes turns, so that a large level costs no more than this. */
    private static final int RESTING_PER_TICK = 100;

    private static final class Place {
        Vec position;
        Rotation rotation;
        boolean moving = true;

        Place(Pose start) {
            position = start.position();
            rotation = start.rotation();
        }
    }

    private final World world;
    private final Journal journal;
    private final Map<LiveEntity, Place> all = new LinkedHashMap<>();
    private int round;
    private int index;

    Places(World world, Journal journal) {
        this.world = world;
        this.journal = journal;
    }

    void add(LiveEntity entity) {
        all.put(entity, new Place(Pose.of(entity.plan().spec())));
    }

    void remove(LiveEntity entity) {
        all.remove(entity);
    }

    /** Gives whether the replay has it exactly there already. */
    @CanIgnoreReturnValue
    boolean put(LiveEntity entity, Vec position) {
        Place place = all.get(entity);
        if (place == null) {
            return false;
        }
        boolean known = same(place.position, position);
        place.position = position;
        return known;
    }

    @CanIgnoreReturnValue
    boolean turn(LiveEntity entity, Rotation rotation) {
        Place place = all.get(entity);
        if (place == null) {
            return false;
        }
        boolean known = same(place.rotation, rotation);
        place.rotation = rotation;
        return known;
    }

    void sample() {
        int rounds = 1 + all.size() / RESTING_PER_TICK;
        round = (round + 1) % rounds;
        index = 0;
        all.forEach((entity, place) -> {
            if ((index++ % rounds == round || place.moving) && entity.isInWorld()) {
                try {
                    sample(entity, place);
                } catch (ScriptError unreadable) {
                    place.moving = false;
                }
            }
        });
    }

    private void sample(LiveEntity entity, Place place) {
        Vec steps = Samples.steps(place.position, world.position(entity));
        place.moving = steps.length() != 0;
        if (place.moving) {
            place.position = Samples.moved(place.position, steps);
            journal.add(Cue.MOVED).number(entity.number()).vector(steps);
        }
        Rotation whole = Samples.whole(world.rotation(entity));
        if (!same(whole, Samples.whole(place.rotation))) {
            place.moving = true;
            place.rotation = Samples.turned(whole);
            journal.add(Cue.TURNED).number(entity.number()).rotation(whole);
        }
    }

    private static boolean same(Rotation a, Rotation b) {
        return same(a.axis(), b.axis()) && same(a.w(), b.w());
    }

    static boolean same(Vec a, Vec b) {
        return same(a.x(), b.x()) && same(a.y(), b.y()) && same(a.z(), b.z());
    }

    /** A run can tell 0 from -0. */
    @JSBody(
            params = {"a", "b"},
            script = "return Object.is(a, b);")
    private static native boolean same(double a, double b);
}
