package dev.tickwire.runtime;

import dev.tickwire.model.Loops;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedFetch;
import dev.tickwire.runtime.SavedRun.SavedLoading;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The loading lifecycle: {@code resource}, then {@code load} and what it tracks, then completion or failure. */
public final class Loading {

    public static final String PROGRESS = "loadProgress";
    public static final String ERROR = "loadError";
    public static final String FAILED = "loadFailed";
    public static final String COMPLETE = "loadComplete";

    /** The global events that only loading sends. */
    public static final List<String> EVENTS = List.of(PROGRESS, ERROR, FAILED, COMPLETE);

    /** How far loading has come. */
    public enum Phase {
        BUILDING,
        RESOURCE,
        LOAD,
        COMPLETE,
        FAILED
    }

    /** @param tracked false for a pending result of the {@code resource} event, which has no weight */
    public record Fetch(Continuation later, String url, boolean tracked, double weight) {
        public Ticket ticket() {
            return later.ticket();
        }
    }

    record Outcome(Ticket fetch, Value value, @Nullable String error) {}

    private final LevelRun run;
    private final ResourceResults results = new ResourceResults();
    private final Map<Ticket, Fetch> pending = new LinkedHashMap<>();
    private final List<Outcome> arrived = new ArrayList<>();
    private Phase phase = Phase.BUILDING;
    private double totalWeight;
    private double settledWeight;

    private boolean everFetched;
    private boolean collecting;
    private boolean mayFail;
    private @Nullable Value failure;

    Loading(LevelRun run) {
        this.run = run;
    }

    public Phase phase() {
        return phase;
    }

    public List<Fetch> pending() {
        return List.copyOf(pending.values());
    }

    /** Settled weight over total weight. With no weight at all, it is 1 once nothing is pending. */
    public double progress() {
        return pending.isEmpty() ? 1 : totalWeight == 0 ? 0 : settledWeight / totalWeight;
    }

    /** Gives a result to the running {@code resource} event: a value now, or what {@code url} will give. */
    public void giveResult(LiveNode node, @Nullable String name, Value value, @Nullable String url) {
        if (!collecting) {
            throw new ScriptError("a result can only be given during the resource event");
        }
        if (url == null) {
            results.give(run.nextTicket(), node, name, value);
        } else {

            results.give(fetch(node, url, false, 0), node, name, null);
        }
    }

    public void track(LiveNode node, String url, double weight) {
        if (phase == Phase.COMPLETE || phase == Phase.FAILED) {
            throw new ScriptError("loading is over, so \"" + url + "\" cannot be tracked; track it from OnLoad");
        }
        totalWeight += weight;
        fetch(node, url, true, weight);
    }

    private Ticket fetch(LiveNode node, String url, boolean tracked, double weight) {
        Fetch fetch = new Fetch(Continuation.of(node), url, tracked, weight);
        pending.put(fetch.ticket(), fetch);
        everFetched = true;

        run.world().fetch(fetch);
        return fetch.ticket();
    }

    /** Fails the load once the event under way has reached everyone. */
    public void fail(Value reason) {
        if (!mayFail) {
            throw new ScriptError("the load can only be failed from loadProgress or loadError");
        }
        if (failure == null) {
            failure = reason;
        }
    }

    /** Hands in the result of a fetch, which counts in the next tick's turn for load results. */
    public void settle(Ticket fetch, Value value, @Nullable String error) {
        arrived.add(new Outcome(fetch, value, error));
    }

    void begin() {
        phase = Phase.RESOURCE;
        collecting = true;
        callEach(Hook.RESOURCE);
        collecting = false;
        advance();
    }

    void takeResults() {
        int taken = 0;
        for (; taken < arrived.size() && !run.firings().isHalted(); taken++) {
            Outcome outcome = arrived.get(taken);
            Fetch fetch = pending.remove(outcome.fetch());
            if (fetch != null) {
                fetch.later.resume(() -> take(fetch, outcome));
            }
        }
        arrived.subList(0, taken).clear();
        advance();
    }

    private void take(Fetch fetch, Outcome outcome) {
        String error = outcome.error();
        if (!fetch.tracked()) {

            if (error == null) {
                results.fulfil(fetch.ticket(), outcome.value());
            }
            return;
        }
        settledWeight += fetch.weight();
        Obj news = Obj.EMPTY.with("url", fetch.url()).with("progress", progress());
        news = error == null ? news : news.with("error", error);
        fetch.later.call(Hook.SETTLED, news.with("value", outcome.value()));
        mayFail = true;
        announce(error == null ? PROGRESS : ERROR, fetch.url(), news);
        mayFail = false;
        if (failure != null) {
            phase = Phase.FAILED;
            announce(FAILED, fetch.url(), failure);
            pending.clear();
            run.entities().disposeAll();
        }
    }

    private void advance() {
        if (phase == Phase.RESOURCE
                && !Loops.any(pending.values(), fetch -> !fetch.tracked())
                && !run.firings().isHalted()) {
            results.assignValues(run.firings());
            phase = Phase.LOAD;
            callEach(Hook.LOAD);
        }
        if (phase == Phase.LOAD && pending.isEmpty() && !run.firings().isHalted()) {
            phase = Phase.COMPLETE;
            announce(COMPLETE, null, Null.NULL);
            run.startWaiting();
        }
    }

    private void callEach(Hook hook) {
        for (LiveEntity entity : new ArrayList<>(run.entities().all())) {
            entity.behaviours().forEach(behaviour -> behaviour.callAwake(hook, behaviour.resource));
        }
    }

    /** A level that loads nothing and has nobody listening leaves no trace of loading. */
    private void announce(String event, @Nullable String url, Value data) {
        Topic topic = Topic.of(Topic.Channel.GLOBAL, event);
        if (everFetched) {
            run.firings().tracer().note(new Trace.LoadStage(event, url, progress()));
        }
        if (run.subscriptions().has(topic)) {
            run.subscriptions().announce(topic, data);
        }
    }

    SavedLoading save(EntityNumbers numbers) {
        List<SavedFetch> fetches = pending.values().stream()
                .map(each -> new SavedFetch(numbers.of(each.later), each.url, each.tracked, each.weight))
                .toList();
        return new SavedLoading(
                phase, totalWeight, settledWeight, everFetched, fetches, List.copyOf(arrived), results.save(numbers));
    }

    void restore(SavedLoading saved, EntityNumbers numbers) {
        phase = saved.phase();
        totalWeight = saved.totalWeight();
        settledWeight = saved.settledWeight();
        everFetched = saved.everFetched();
        failure = null;
        collecting = false;
        mayFail = false;
        pending.clear();
        for (SavedFetch each : saved.pending()) {
            Fetch fetch = new Fetch(numbers.continuation(each.later()), each.url(), each.tracked(), each.weight());
            pending.put(fetch.ticket(), fetch);
        }
        arrived.clear();
        arrived.addAll(saved.arrived());
        results.restore(saved.results(), numbers);
    }
}
