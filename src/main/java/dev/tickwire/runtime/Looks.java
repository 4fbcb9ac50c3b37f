package dev.tickwire.runtime;

import dev.tickwire.runtime.SavedRun.SavedFade;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes' orders for how entities look and sound. Fades are the run's own, so one goes on when its node has gone. */
public final class Looks {

    /** What can fade. A later order for one replaces the fade that is under way. */
    public enum Channel {
        TINT,
        OPACITY,
        VOLUME
    }

    /** What is done to a sound. */
    public enum Playback {
        PLAY,
        PAUSE,
        STOP
    }

    /**
     * A fade under way.
     *
     * @param then what is done to the sound at its end
     * @param rest the value that it has afterwards, which for a sound that is stopped is the volume for its next start
     */
    record Fading(Channel channel, Fade fade, @Nullable Playback then, double rest) {}

    private record Key(int entity, Channel channel) {}

    private final LevelRun run;
    private final Map<Key, Map.Entry<LiveEntity, Fading>> fades = new LinkedHashMap<>();

    Looks(LevelRun run) {
        this.run = run;
    }

    public void setVisible(LiveEntity entity, boolean visible) {
        run.world().presenter().setVisible(entity, visible);
        entity.look = entity.look.withVisible(visible);
    }

    /** @param name empty to stop */
    public void animate(LiveEntity entity, String name, boolean loop, double speed, double blendSeconds) {
        run.world().presenter().animate(entity, name, loop, speed, blendSeconds);
        entity.look = entity.look.withAnimation(name);
    }

    /** An order that is given again while its fade is under way, as in each tick, leaves that to finish. */
    public void fade(LiveEntity entity, Channel channel, double to, double seconds) {
        Fading now = fadingOf(entity, channel);
        if (now == null
                || now.then() != null
                || now.fade().to() != to
                || now.fade().seconds() != seconds) {
            begin(entity, channel, to, seconds, null, to);
        }
    }

    /** Plays a sound, which rises to its volume over that time: from silence, or from where a fade has left it. */
    public void start(LiveEntity entity, double seconds, boolean afresh) {
        Fading now = fadingOf(entity, Channel.VOLUME);
        double volume = restingVolume(entity);
        if (afresh) {
            playback(entity, Playback.STOP);
        }
        if (seconds > 0 && !entity.look.playing()) {
            set(entity, Channel.VOLUME, 0);
            begin(entity, Channel.VOLUME, volume, seconds, null, volume);
        } else if (now != null && now.then() != null) {
            begin(entity, Channel.VOLUME, volume, seconds, null, volume);
        }
        playback(entity, Playback.PLAY);
    }

    /** Lets a sound die away over that time, and then stops or pauses it. */
    public void stop(LiveEntity entity, double seconds, Playback how) {
        Fading now = fadingOf(entity, Channel.VOLUME);
        if (now == null || now.then() != how || now.fade().seconds() != seconds) {
            begin(entity, Channel.VOLUME, 0, entity.look.playing() ? seconds : 0, how, restingVolume(entity));
        }
    }

    private double restingVolume(LiveEntity entity) {
        Fading now = fadingOf(entity, Channel.VOLUME);
        return now == null ? entity.look.volume() : now.rest();
    }

    private @Nullable Fading fadingOf(LiveEntity entity, Channel channel) {
        Map.Entry<LiveEntity, Fading> known = fades.get(new Key(entity.number(), channel));
        return known == null ? null : known.getValue();
    }

    private void begin(
            LiveEntity entity, Channel channel, double to, double seconds, @Nullable Playback then, double rest) {
        Look look = entity.look;
        double from =
                channel == Channel.TINT ? look.tint() : channel == Channel.OPACITY ? look.opacity() : look.volume();
        step(entity, new Fading(channel, new Fade(from, to, timeOf(channel), seconds), then, rest));
    }

    /** Sound is not slowed with the world. */
    private double timeOf(Channel channel) {
        return channel == Channel.VOLUME ? run.pace().realTime() : run.time();
    }

    void advance() {
        if (!fades.isEmpty()) {
            for (Map.Entry<LiveEntity, Fading> each : new ArrayList<>(fades.values())) {
                run.attempt("fading " + each.getKey().name(), () -> step(each.getKey(), each.getValue()));
            }
        }
    }

    private void step(LiveEntity entity, Fading fading) {
        Key key = new Key(entity.number(), fading.channel());
        Fade fade = fading.fade();
        double time = timeOf(fading.channel());
        fades.remove(key);
        if (entity.isDisposed()) {
            return;
        }
        if (!fade.isOver(time)) {
            set(entity, fading.channel(), fading.channel() == Channel.TINT ? mixed(fade, time) : fade.at(time));
            fades.put(key, Map.entry(entity, fading));
            return;
        }
        if (fading.then() != null) {
            playback(entity, fading.then());
        }
        set(entity, fading.channel(), fading.rest());
    }

    private static int mixed(Fade colours, double time) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (int) colours.from() >> shift & 0xff;
            int to = (int) colours.to() >> shift & 0xff;
            mixed |= (int) (from + (to - from) * colours.share(time) + 0.5) << shift;
        }
        return mixed;
    }

    private void set(LiveEntity entity, Channel channel, double value) {
        run.world().presenter().set(entity, channel, value);
        Look look = entity.look;
        entity.look = channel == Channel.TINT
                ? look.withTint((int) value)
                : channel == Channel.OPACITY ? look.withOpacity(value) : look.withVolume(value);
    }

    private void playback(LiveEntity entity, Playback order) {
        run.world().presenter().playback(entity, order);
        entity.look = entity.look.withPlaying(order == Playback.PLAY);
    }

    List<SavedFade> save(EntityNumbers numbers) {
        return fades.values().stream()
                .map(each -> new SavedFade(numbers.of(each.getKey()), each.getValue()))
                .toList();
    }

    void restore(List<SavedFade> saved, EntityNumbers numbers) {
        fades.clear();
        saved.forEach(each -> fades.put(
                new Key(each.entity(), each.fading().channel()),
                Map.entry(numbers.entity(each.entity()), each.fading())));
    }
}
