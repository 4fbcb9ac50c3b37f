package dev.tickwire.sim;

import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Ticket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stands in for real fetches: a resource settles after a set time, unless a step has said otherwise. */
public final class Network {

    public static final double USUAL_SECONDS = 0.5;

    /** @param due NaN to leave it the usual time */
    record Fate(double due, boolean fails, Value value) {}

    record Request(Ticket fetch, String url, double usualDue) {}

    record SavedNetwork(Map<String, Fate> fates, List<Request> requests) {}

    private final Map<String, Fate> fates = new HashMap<>();
    private final List<Request> requests = new ArrayList<>();

    void fetch(Loading.Fetch fetch, double now) {
        requests.add(new Request(fetch.ticket(), fetch.url(), now + USUAL_SECONDS));
    }

    void decide(Step.Resource step, double now) {
        Double seconds = step.seconds();
        fates.put(step.url(), new Fate(seconds == null ? Double.NaN : now + seconds, step.fails(), step.carried()));
    }

    /**
     * As with a real fetch, no result comes in the tick that asked for it.
     *
     * @param unasked whether those that no step has given a time settle too
     */
    void settleDue(LevelRun run, boolean unasked) {
        requests.removeIf(request -> {
            Fate fate = fates.getOrDefault(request.url(), new Fate(Double.NaN, false, Null.NULL));
            boolean due = request.fetch().tick() < run.tick()
                    && (unasked || !Double.isNaN(fate.due()))
                    && run.hasReached(Double.isNaN(fate.due()) ? request.usualDue() : fate.due());
            if (due) {
                run.loading().settle(request.fetch(), fate.value(), fate.fails() ? "failed to load" : null);
            }
            return due;
        });
    }

    SavedNetwork save() {
        return new SavedNetwork(Map.copyOf(fates), List.copyOf(requests));
    }

    void restore(SavedNetwork saved) {
        fates.clear();
        fates.putAll(saved.fates());
        requests.clear();
        requests.addAll(saved.requests());
    }
}
