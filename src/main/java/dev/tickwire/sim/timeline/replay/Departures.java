package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.BusEvent;
import dev.tickwire.runtime.Contact;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Subscription;
import dev.tickwire.runtime.Topic;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What entities were listening to when they left the world. The run forgets that, but it explains why an event went unheard. */
public final class Departures {

    /** Beyond this many listeners, the earlier ones are forgotten. */
    private static final int MOST_KEPT = 50_000;

    /** Of a crowd that is long gone, an event names only the latest. */
    private static final int MOST_NAMED = 5;

    /**
     * @param visit see {@link LevelRun#visit}; what left an earlier level misses nothing
     * @param entity null for the listeners of all entities
     */
    private record Key(int visit, Topic topic, @Nullable String entity) {}

    private final Map<Key, NavigableMap<Integer, List<Listener>>> byTick = new HashMap<>();
    private int kept;

    void add(LiveEntity entity, LevelRun run) {
        if (kept > MOST_KEPT) {
            byTick.clear();
            kept = 0;
        }
        for (Behaviour behaviour : entity.behaviours()) {
            for (LiveNode node : behaviour.nodes()) {
                Subscription subscription = node.subscription();
                if (subscription != null) {
                    Listener listener = Listener.of(subscription);
                    at(new Key(run.visit(), listener.topic(), null), run.tick()).add(listener);
                    at(new Key(run.visit(), listener.topic(), entity.name()), run.tick())
                            .add(listener);
                    kept++;
                }
            }
        }
    }

    private List<Listener> at(Key key, int tick) {
        return byTick.computeIfAbsent(key, unused -> new TreeMap<>())
                .computeIfAbsent(tick, unused -> new ArrayList<>());
    }

    void cutAfter(int tick) {
        byTick.values().forEach(ofKey -> ofKey.tailMap(tick, false).clear());
    }

    /** Those who would have heard the event that a step has just delivered or dispatched, had they been in the world. */
    public Stream<Listener> missing(Trace step, LevelRun run) {
        if (step instanceof Trace.Dispatched dispatched) {
            return topicsOf(dispatched, run).flatMap(topic -> latest(new Key(run.visit(), topic, null), run, false));
        }
        if (!(step instanceof Trace.Delivery delivery)
                || delivery.dropped()
                || (kept == 0 && delivery.event().contact() == null)) {
            return Stream.empty();
        }
        BusEvent event = delivery.event();
        Topic plain = Topic.of(Topic.Channel.BUS, event.name());
        if (event.contact() != null) {
            return Stream.concat(
                    hooksOfAbsentParties(event.contact()), latest(new Key(run.visit(), plain, null), run, false));
        }
        return Stream.of(Topic.of(Topic.Channel.ON_EVENT, event.name()), Topic.ANY_EVENT, plain)
                .flatMap(topic -> latest(new Key(run.visit(), topic, event.to()), run, !event.targetAlive()));
    }

    private static Stream<Topic> topicsOf(Trace.Dispatched dispatched, LevelRun run) {
        Topic topic = dispatched.topic();
        if (!topic.isTree() || dispatched.local()) {
            return Stream.of(topic);
        }
        return Stream.concat(Stream.of(topic.place()), run.hierarchy().ancestorsOf(topic.place()).stream())
                .flatMap(entity -> Stream.of(true, false)
                        .filter(capture -> capture || dispatched.bubbles() || entity.equals(topic.place()))
                        .map(capture -> Topic.tree(entity, topic.name(), capture)));
    }

    /** @param evenIfBack for an event that was lost at sending */
    private Stream<Listener> latest(Key key, LevelRun run, boolean evenIfBack) {
        NavigableMap<Integer, List<Listener>> ofKey = byTick.getOrDefault(key, Collections.emptyNavigableMap());
        return ofKey.headMap(run.tick(), true).descendingMap().values().stream()
                .flatMap(List::stream)
                .filter(each ->
                        evenIfBack || !run.entities().isInWorld(each.site().entity()))
                .distinct()
                .limit(MOST_NAMED);
    }

    private static Stream<Listener> hooksOfAbsentParties(Contact contact) {
        Hook hook = contact.isTrigger() ? Hook.TRIGGER : Hook.COLLISION;
        return Stream.of(contact.first(), contact.second())
                .filter(party -> party != null && !party.isInWorld())
                .flatMap(party -> party.behaviours().stream())
                .flatMap(behaviour -> behaviour.nodes().stream())
                .filter(node -> node.plan().signature().hooks().containsKey(hook))
                .map(node -> new Listener(Topic.of(Topic.Channel.BUS, hook.label()), "hook", NodeSite.of(node), false));
    }
}
