package dev.tickwire.runtime;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass.Cause;
import dev.tickwire.runtime.types.Warning;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run between two ticks, as plain, immutable data. It refers to nothing that is live, so it can be put back into any run
 * of the same level of the same game, on any thread, and two that are equal go on alike.
 *
 * <p>An entity is known by its {@link LiveEntity#number}. What follows from the rest, such as counts, is left out.
 *
 * @param entities in the order in which they were built, with the forgotten spawns that other parts still speak of
 * @param parents pairs of a child's name and its parent's, in the order in which they were set
 * @param unstarted the entities whose behaviours await their start
 */
public record SavedRun(
        Clock clock,
        String level,
        Obj gameVariables,
        Obj variables,
        int built,
        List<SavedEntity> entities,
        List<Map.Entry<String, String>> parents,
        List<Attachments.Grip> grips,
        List<Integer> unstarted,
        Listeners listeners,
        List<SavedEvent> queue,
        List<OpenContact> contacts,
        Map<Value, Integer> underWay,
        List<SavedTimer> timers,
        SavedLoading loading,
        Spawns spawns,
        SavedShow show,
        Set<Warning> warned) {

    record Clock(
            int tick,
            int visit,
            double time,
            int random,
            @Nullable Exit exit,
            boolean ended) {}

    /** The wish to leave the level when the tick ends: for another, or with none named, to restart it. */
    record Exit(@Nullable String level, Ticket ticket) {}

    record NodeId(int entity, int behaviour, int node) {}

    /** @param spawnedAs a spawn's own description; null for an entity of the level */
    record SavedEntity(
            int number,
            String name,
            @Nullable Entity spawnedAs,
            LiveEntity.Presence presence,
            Orders orders,
            double timeAway,
            double leftAt,
            Look look,
            Obj variables,
            List<SavedBehaviour> behaviours) {}

    /** @param nodes only those that differ from how they were built */
    record SavedBehaviour(
            boolean disposed, boolean started, Value resource, List<Obj> variables, List<SavedNode> nodes) {}

    /** @param parameters null while no parameter pin has fired */
    record SavedNode(
            int index,
            @Nullable List<@Nullable Value> parameters,
            Value state,
            @Nullable Ticket timersFrom,
            List<Map.Entry<Value, Endings.Awaited>> awaited) {}

    record Listeners(double made, List<SavedSubscription> subscriptions) {}

    record SavedSubscription(NodeId node, Topic topic, boolean once, double sequence) {}

    record SavedEvent(
            Ticket ticket,
            String name,
            Value payload,
            @Nullable NodeId sender,
            @Nullable String to,
            boolean targetAlive,
            @Nullable SavedContact contact) {}

    record SavedContact(Cause phase, int first, @Nullable Integer second, boolean lasts) {}

    record OpenContact(SavedContact ending, int count) {}

    record SavedContinuation(Ticket ticket, NodeId node, Obj locals) {}

    record SavedTimer(SavedContinuation later, double due, double period, Value value) {}

    record SavedLoading(
            Loading.Phase phase,
            double totalWeight,
            double settledWeight,
            boolean everFetched,
            List<SavedFetch> pending,
            List<Loading.Outcome> arrived,
            List<SavedResult> results) {}

    record SavedFetch(SavedContinuation later, String url, boolean tracked, double weight) {}

    record SavedResult(
            Ticket ticket,
            NodeId node,
            @Nullable String name,
            @Nullable Value value) {}

    /** What the player sees and hears, besides each entity's look. */
    record SavedShow(SavedScreen screen, List<SavedFade> fades, SavedCamera camera, Pace pace) {}

    record SavedFade(int entity, Looks.Fading fading) {}

    record SavedCamera(Director.Following following, Fade zoom, Fade shake) {}

    record SavedScreen(List<Screen.Caption> captions, List<SavedAsking> open, Screen.Question shown) {}

    record SavedAsking(SavedContinuation later, Screen.Question question, Value value) {}

    record Spawns(Map<String, Integer> lastNumbers, List<SavedRequest> ready) {}

    record SavedRequest(SavedContinuation later, Entity spawnedAs) {}
}
