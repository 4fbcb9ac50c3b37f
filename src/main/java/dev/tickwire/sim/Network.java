package dev.tickwire.sim;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Saved;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stands in for real fetches: a resource settles after a set time, unless a step has said otherwise. */
public final class Network {

    public static final double USUAL_SECONDS = 0.5;

    /** @param due NaN to leave it the usual time */
    private record Fate(double due, boolean fails, Value value) {}

    private record Request(Loading.Fetch fetch, double usualDue) {}

    private final Map<String, Fate> fates = new HashMap<>();
    private final List<Request> requests = new ArrayList<>();

    void fetch(Loading.Fetch fetch, double now) {
        requests.add(new Request(fetch, now + USUAL_SECONDS));
    }

    void decide(Step.Resource step, double now) {
        Double seconds = step.seconds();
        fates.put(step.url(), new Fate(seconds == null ? Double.NaN : now + seconds, step.fails(), step.carried()));
    }

    /** As with a real fetch, no result comes in the tick that asked for it. */
    void settleDue(LevelRun run) {
        requests.removeIf(request -> {
            Fate fate = fates.getOrDefault(request.fetch().url(), new Fate(Double.NaN, false, Null.NULL));
            boolean due = request.fetch().ticket().tick() < run.tick()
                    && run.hasReached(Double.isNaN(fate.due()) ? request.usualDue() : fate.due());
            if (due) {
                run.loading().settle(request.fetch(), fate.value(), fate.fails() ? "failed to load" : null);
            }
            return due;
        });
    }

    Saved save() {
        return Saved.all(List.of(Saved.of(fates), Saved.of(requests)));
    }
}
