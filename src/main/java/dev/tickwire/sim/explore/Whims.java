package dev.tickwire.sim.explore;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Trigonometry;
import dev.tickwire.runtime.Screen;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.physics.Controls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses holds at random, in the manner of a player: it keeps a direction for a while, jumps from the ground, and answers. */
final class Whims {
    /** A trip goes on for at least this long, and then until the Player stands. */
    private static final int USUAL_TICKS = 70;

    private static final int LONGEST_FLIGHT = 360;
    private static final int MOST_TICKS = 900;
    private static final int LONGEST_HOLD = 24;
    /** Long enough for a lift to come, or a door to open. */
    private static final int LONGEST_WAIT = 900;

    private static final int LANDMARKS_WEIGHED = 6;
    private static final List<String> FLAT_WAYS = List.of("A", "D");

    private final Random random;
    private final double waiting;
    /** The keys that make it walk or run. */
    private List<String> stride = List.of();

    /** How often it tries the keys of nodes. Many trips leave them alone, as one of them may restart the level. */
    private final double fiddling;

    /** @param waiting how likely it is to begin with a long wait */
    Whims(long seed, double waiting) {
        this.waiting = waiting;
        random = new Random(seed);
        fiddling = any(List.of(0.0, 0.0, 0.1, 0.5));
    }

    /**
     * Plays on for a few seconds, and further for as long as it breaks new ground, on which it keeps its direction. A hold
     * ends on landing, so that there is an arrival wherever the Player has stood.
     */
    void wander(Trip trip, Budget budget, Predicate<Arrival> isNew) {
        Pilot pilot = trip.pilot;
        if (chance(waiting)) {
            trip.play(new Hold(List.of(), null, 1 + random.nextInt(LONGEST_WAIT)), budget::isOutOfTime);
        }
        stride = trip.latest().hold.keys().stream()
                .filter(key -> Controls.KEYS.contains(key) && !key.equals(Controls.JUMP))
                .toList();
        Set<Spot> passed = new HashSet<>();
        int began = pilot.ticks();
        int lastNews = began;
        double turning = stride.isEmpty() ? 1 : 0.6;
        while (!trip.isOver()
                && !budget.isOutOfTime()
                && pilot.ticks() - began < MOST_TICKS
                && pilot.ticks() - lastNews < (pilot.isInTheAir() ? LONGEST_FLIGHT : USUAL_TICKS)) {
            boolean flying = pilot.isInTheAir();
            trip.play(next(pilot, trip.latest().hold, chance(turning)), () -> flying && !pilot.isInTheAir());
            boolean news = passed.add(trip.latest().spot()) && isNew.test(trip.latest());
            lastNews = news && !pilot.isInTheAir() ? pilot.ticks() : lastNews;
            turning = news ? 0.03 : pilot.isInTheAir() ? 0.1 : 0.25;
        }
    }

    private Hold next(Pilot pilot, Hold last, boolean turns) {
        Body hero = pilot.hero();
        Terrain terrain = pilot.terrain();
        Double heading = null;
        List<String> keys = new ArrayList<>();
        if (hero != null && Pilot.isPlayer(hero)) {
            if (turns) {
                stride = newStride(terrain.program.threeD());
                heading = terrain.program.threeD() ? newHeading(hero.position(), terrain) : null;
            }
            keys.addAll(stride);
            if (!pilot.isInTheAir() && chance(0.4)) {
                tap(Controls.JUMP, last, keys);
            }
        }
        int choices = Math.min(pilot.question().choices().size(), Screen.ANSWER_KEYS.size());
        if (choices > 0 && chance(0.7)) {
            tap(Screen.ANSWER_KEYS.get(random.nextInt(choices)), last, keys);
        } else if (!terrain.keys.isEmpty()) {
            // Where nodes do the steering, keys must be held, and two at a time.
            last.keys().stream()
                    .filter(key -> terrain.keys.contains(key)
                            && !keys.contains(key)
                            && chance(Pilot.isPlayer(hero) ? 0.2 : 0.6))
                    .toList()
                    .forEach(keys::add);
            if (chance(Pilot.isPlayer(hero) ? fiddling : 0.5)) {
                tap(any(terrain.keys), last, keys);
            }
        }
        return new Hold(List.copyOf(keys), heading, 2 + random.nextInt(LONGEST_HOLD));
    }

    private static void tap(String key, Hold last, List<String> keys) {
        if (!last.keys().contains(key) && !keys.contains(key)) {
            keys.add(key);
        }
    }

    private List<String> newStride(boolean threeD) {
        if (chance(0.12)) {
            return List.of();
        }
        String way = threeD ? "W" : any(FLAT_WAYS);
        return chance(0.6) ? List.of(way, Controls.RUN) : chance(0.2) ? List.of(way, Controls.CROUCH) : List.of(way);
    }

    /** Half the time it faces something near, which is where a player would go. */
    private double newHeading(Vec from, Terrain terrain) {
        if (terrain.landmarks.isEmpty() || chance(0.5)) {
            return random.nextInt(360) - 179;
        }
        Vec way = Stream.generate(() -> any(terrain.landmarks).bounds().centre().minus(from))
                .limit(1 + random.nextInt(Math.max(LANDMARKS_WEIGHED, terrain.landmarks.size() / 2)))
                .min(Comparator.comparingDouble(Vec::length))
                .orElseThrow();
        return Math.rint(Math.toDegrees(Trigonometry.atan2(-way.x(), way.y()))) + random.nextInt(11) - 5;
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
