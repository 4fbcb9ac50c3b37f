package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.StateMachine;
import dev.tickwire.runtime.Trace;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Which state each States node was in, over the whole run. */
public final class StateHistory {
    /** Of one node's changes, the earlier half is forgotten when there are this many. */
    private static final int MOST_KEPT = 20_000;

    /**
     * A stretch that lasts until the next.
     *
     * @param state empty while the node's entity is out of the world
     */
    public record Span(int firstTick, String state) {}

    private final Map<String, Map<NodeSite, AppendOnlyList<Span>>> byEntity = new HashMap<>();
    private Map<NodeSite, List<Span>> published = new ConcurrentHashMap<>();

    StateHistory() {}

    /** For any thread. Each list is immutable, and may give way to one that goes on into later ticks. */
    Map<NodeSite, List<Span>> spans() {
        return Collections.unmodifiableMap(published);
    }

    void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.StateEntered entered) {
            add(cursor.site(entered.node()), new Span(cursor.tick(), entered.state()));
        } else if (step instanceof Trace.Removed removed) {
            end(tracksOf(removed.entity()), cursor.tick());
        } else if (step instanceof Trace.LevelLeft) {
            byEntity.values().forEach(tracks -> end(tracks, cursor.tick()));
        } else if (step instanceof Trace.Added added
                && !tracksOf(added.entity()).isEmpty()) {
            StateMachine.allOf(added.entity())
                    .forEach(machine -> add(
                            cursor.site(machine.node()), new Span(cursor.tick(), String.valueOf(machine.current()))));
        }
    }

    private Map<NodeSite, AppendOnlyList<Span>> tracksOf(LiveEntity entity) {
        return byEntity.getOrDefault(entity.name(), Map.of());
    }

    private void end(Map<NodeSite, AppendOnlyList<Span>> tracks, int tick) {
        tracks.forEach((site, track) -> {
            if (track.size() > 0 && !track.get(track.size() - 1).state().isEmpty()) {
                add(site, new Span(tick, ""));
            }
        });
    }

    private void add(NodeSite site, Span span) {
        AppendOnlyList<Span> track = byEntity.computeIfAbsent(site.entity(), unused -> new HashMap<>())
                .computeIfAbsent(site, unused -> new AppendOnlyList<>());
        if (track.size() == MOST_KEPT) {
            track.keep(MOST_KEPT / 2, MOST_KEPT);
        }
        track.add(span);
        published.put(site, track.view());
    }

    void cutAfter(int tick) {
        published = new ConcurrentHashMap<>();
        byEntity.values()
                .forEach(tracks -> tracks.forEach((site, track) -> {
                    track.keep(0, (int) track.view().stream()
                            .takeWhile(span -> span.firstTick() <= tick)
                            .count());
                    if (track.size() > 0) {
                        published.put(site, track.view());
                    }
                }));
    }
}
