package dev.tickwire.sim.explore;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.BodyKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one exploration: it searches, tries suspects for dead ends, and shortens what it found, each within a share of the budget. */
public final class Explorer {
    private static final double UNTIL_WITH_GOAL = 0.45;
    private static final double UNTIL_WITHOUT = 0.88;
    private static final double FOR_THE_GOALS_RUN = 0.12;
    private static final double UNTIL_FOR_DEAD_ENDS = 0.92;

    /** A search that finds nothing new in this many ticks, nor in as many as it has had, has run dry. */
    private static final int PATIENCE = 300_000;

    private static final Map<Finding.Kind, Integer> MOST_LISTED =
            Map.of(Finding.Kind.FALL, 5, Finding.Kind.ERROR, 20, Finding.Kind.EVENT, 50);

    /** Hears how far it has come, on the exploring thread. */
    public interface Progress {
        Progress NONE = (share, words) -> {};

        void tell(double share, String words);
    }

    /** Something to list, before its run is shortened. */
    private record Lead(Sighting sighting, Arrival arrival, Shortener.Aim aim) {
        static Lead of(Discoveries.Sighted sighted) {
            return new Lead(
                    sighted.sighting(),
                    sighted.arrival(),
                    new Shortener.Aim.Sees(sighted.sighting().key()));
        }
    }

    private final Expedition expedition;
    private final Discoveries discoveries;
    private final Progress progress;
    private final Findings findings;
    private final List<Finding> found = new ArrayList<>();

    private Explorer(Expedition expedition, Progress progress) {
        this.expedition = expedition;
        this.progress = progress;
        discoveries = expedition.discoveries;
        findings = new Findings(expedition);
    }

    /**
     * Explores on all cores.
     *
     * @param goal the name of a bus event
     * @param seed of the level's random numbers and of the search's
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static Exploration explore(
            Program program, @Nullable String goal, int seed, Budget budget, Progress progress) {
        return explore(
                new Expedition(program, goal, seed, budget, Runtime.getRuntime().availableProcessors()), progress);
    }

    static Exploration explore(Expedition expedition, Progress progress) {
        try (expedition) {
            return new Explorer(expedition, progress).run();
        }
    }

    private Exploration run() {
        String goal = expedition.goal;
        boolean isKnown = goal != null && OutOfReach.canBeSent(expedition.program, goal);
        Search search = new Search(expedition, expedition.start);
        while (!hasRunDry(search, isKnown)
                && isBefore(
                        search.hasReachedGoal() ? UNTIL_WITH_GOAL : UNTIL_WITHOUT,
                        search.hasReachedGoal() ? "goal found, playing on" : "playing")) {
            search.round();
        }
        boolean ranDry = hasRunDry(search, isKnown);
        list(leads(Finding.Kind.GOAL).toList(), Math.min(1, expedition.budget.spent() + FOR_THE_GOALS_RUN));

        List<Lead> leads = new ArrayList<>();
        DeadEnds deadEnds = search.hasReachedGoal() ? new DeadEnds(expedition, search) : null;
        if (deadEnds != null) {
            deadEnds.testWhile(() -> isBefore(UNTIL_FOR_DEAD_ENDS, "looking for dead ends"));
            deadEnds.found.stream()
                    .filter(end -> !end.isGameOver())
                    .forEach(end -> leads.add(new Lead(
                            new Sighting(Finding.Kind.DEAD_END, "", deadEnds.describe(end)),
                            end.arrival(),
                            new Shortener.Aim.EndsLike(end.arrival()))));
        }
        long unlisted = 0;
        for (Finding.Kind kind : List.of(Finding.Kind.ERROR, Finding.Kind.FALL, Finding.Kind.EVENT)) {
            if (kind != Finding.Kind.EVENT || goal == null) {
                int most = MOST_LISTED.getOrDefault(kind, 0);
                leads(kind).limit(most).forEach(leads::add);
                unlisted += leads(kind).skip(most).count();
            }
        }
        leads.sort(Comparator.comparing(lead -> lead.sighting().kind()));
        list(leads, 1);
        Exploration.Effort effort = new Exploration.Effort(
                expedition.budget.ticks(),
                discoveries.spots.size(),
                discoveries.states.size(),
                ranDry,
                deadEnds == null ? 0 : deadEnds.tested(),
                deadEnds == null ? 0 : deadEnds.suspects().size(),
                (int) unlisted);
        return report(
                effort,
                goal == null || isKnown ? Stream.empty() : Stream.of(OutOfReach.unknownGoal(expedition.program, goal)));
    }

    /** While a goal is still sought, any new combination of facts and place may be the way to it. */
    private boolean hasRunDry(Search search, boolean hasGoal) {
        return expedition.endsAtOnce || search.hasRunDry(PATIENCE, hasGoal && !search.hasReachedGoal());
    }

    private boolean isBefore(double share, String doing) {
        double spent = expedition.budget.spent();
        progress.tell(
                Math.min(1, spent), String.format(Locale.ROOT, "%s, %,d places", doing, discoveries.spots.size()));
        return spent < share;
    }

    /** The quickest first. */
    private Stream<Lead> leads(Finding.Kind kind) {
        return discoveries.sighted.values().stream()
                .filter(each -> each.sighting().kind() == kind)
                .sorted(Comparator.comparingInt(each -> each.arrival().tick))
                .map(Lead::of);
    }

    /** Each gets an equal part of what is left of the budget up to that share. */
    private void list(List<Lead> leads, double until) {
        for (int i = 0; i < leads.size(); i++) {
            Lead lead = leads.get(i);
            double spent = expedition.budget.spent();
            double share = spent + (until - spent) / (leads.size() - i);
            BooleanSupplier mayGoOn = () -> isBefore(share, "shortening");
            found.add(findings.of(lead.sighting(), Shortener.shorten(expedition, lead.arrival(), lead.aim(), mayGoOn)));
        }
    }

    private Exploration report(Exploration.Effort effort, Stream<String> aboutGoal) {
        List<String> events = Stream.concat(leads(Finding.Kind.GOAL), leads(Finding.Kind.EVENT))
                .map(lead -> lead.sighting().subject())
                .sorted()
                .toList();
        Map<Terrain, List<Spot>> spots = discoveries.spots.stream()
                .collect(Collectors.groupingBy(expedition.terrains::at, LinkedHashMap::new, Collectors.toList()));
        return new Exploration(
                expedition.goal,
                List.copyOf(found),
                events,
                spots.entrySet().stream()
                        .map(level -> survey(level.getKey(), level.getValue()))
                        .toList(),
                Stream.concat(aboutGoal, spots.keySet().stream().flatMap(terrain -> OutOfReach.in(terrain, events)))
                        .distinct()
                        .toList(),
                effort);
    }

    private Exploration.Survey survey(Terrain terrain, List<Spot> spots) {
        Program program = terrain.program;
        List<String> triggers = terrain.landmarks.stream()
                .filter(landmark -> landmark.kind() == BodyKind.TRIGGER)
                .map(Terrain.Landmark::name)
                .toList();
        return new Exploration.Survey(
                program,
                spots.stream().map(terrain::centreOf).toList(),
                spots.stream()
                        .flatMap(spot -> Stream.ofNullable(discoveries.footprints.get(spot)))
                        .toList(),
                terrain.square,
                triggers.size(),
                triggers.stream()
                        .filter(name -> !discoveries.triggers.contains(List.of(program.level(), name)))
                        .toList(),
                discoveries.coverage.neverRan(program.content()));
    }
}
