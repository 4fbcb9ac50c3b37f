package dev.tickwire.sim.explore;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes findings of what play has reached: each with a name, and a scenario that shows it. */
final class Findings {
    private static final int LONGEST_NAME = 40;

    private final Expedition expedition;
    private final Set<String> names = new HashSet<>();

    Findings(Expedition expedition) {
        this.expedition = expedition;
    }

    Finding of(Sighting first, List<Hold> holds) {
        Trip trip = replay(holds, new Shortener.Aim.Sees(first.key()));
        Sighting sighting = Objects.requireNonNullElse(trip.lastSighting(first.key()), first);
        double seconds = trip.latest().tick * Simulation.TICK_SECONDS;
        return switch (sighting.kind()) {
            case GOAL, EVENT -> {
                String words =
                        String.format(Locale.ROOT, "\"%s\" is sent after %.1f s of play", sighting.subject(), seconds);
                yield finding(
                        sighting.kind(), words, sighting.subject(), trip, Obj.EMPTY.with("event", sighting.subject()));
            }
            case ERROR ->
                finding(
                        sighting.kind(),
                        sighting.words(),
                        "",
                        trip,
                        Obj.EMPTY.with("error", sighting.words()).with("never", Bool.TRUE));
            case FALL, DEAD_END -> finding(sighting.kind(), sighting.words(), "", trip, whereabouts(trip));
        };
    }

    private Trip replay(List<Hold> holds, Shortener.Aim aim) {
        return Shortener.replay(expedition, expedition.newSimulation(), holds, aim, () -> false);
    }

    /** Null if there is no Player any more. */
    private static @Nullable Obj whereabouts(Trip trip) {
        Body hero = trip.pilot.hero();
        Terrain terrain = trip.pilot.terrain();
        return hero == null
                ? null
                : Obj.EMPTY
                        .with("entity", hero.entity().name())
                        .with("position", rounded(hero.position()).toJson(terrain.program.threeD()))
                        .with("within", terrain.square);
    }

    private static Vec rounded(Vec point) {
        return new Vec(
                Math.rint(point.x() * 100) / 100, Math.rint(point.y() * 100) / 100, Math.rint(point.z() * 100) / 100);
    }

    private Finding finding(Finding.Kind kind, String words, String event, Trip trip, @Nullable Obj expected) {
        Scenario scenario = new Scenario(
                null,
                trip.latest().tick,
                expedition.seed,
                true,
                trip.pilot.steps(),
                expected == null ? Arr.EMPTY : Arr.of(expected));
        return new Finding(kind, words, name(kind, event), scenario);
    }

    /** An event's name may be any text, and file systems may not tell capitals from small letters. */
    private String name(Finding.Kind kind, String event) {
        String plain = event.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String stem = kind == Finding.Kind.EVENT
                ? kind.label + "-" + plain.substring(0, Math.min(plain.length(), LONGEST_NAME))
                : kind.label;
        boolean numbered = kind != Finding.Kind.GOAL && kind != Finding.Kind.EVENT;
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> numbered || number > 1 ? stem + "-" + number : stem)
                .filter(names::add)
                .findFirst()
                .orElseThrow();
    }
}
