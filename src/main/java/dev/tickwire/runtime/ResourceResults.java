package dev.tickwire.runtime;

import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.SavedRun.SavedResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each behaviour's {@code resource} handlers have given, from which its value is computed. */
final class ResourceResults {

    /** @param value null while it is pending, and if it was rejected */
    private record Result(
            LiveNode node, @Nullable String name, @Nullable Value value) {}

    private final Map<Ticket, Result> results = new LinkedHashMap<>();

    void give(Ticket ticket, LiveNode node, @Nullable String name, @Nullable Value value) {
        results.put(ticket, new Result(node, name, value));
    }

    void fulfil(Ticket ticket, Value value) {
        results.computeIfPresent(ticket, (unused, pending) -> new Result(pending.node(), pending.name(), value));
    }

    /** One result is the value itself; several are mapped by their names. */
    void assignValues(Firings firings) {
        Map<Behaviour, List<Result>> byBehaviour = new LinkedHashMap<>();
        for (Result result : results.values()) {
            Behaviour giver = result.node().behaviour();
            byBehaviour.computeIfAbsent(giver, unused -> new ArrayList<>()).add(result);
        }
        results.clear();
        byBehaviour.forEach((behaviour, given) -> {
            Value only = given.get(0).value();
            behaviour.resource = given.size() > 1 ? byName(given, firings) : only == null ? Null.NULL : only;
        });
    }

    private static Obj byName(List<Result> given, Firings firings) {
        Obj named = Obj.EMPTY;
        for (Result result : given) {
            if (result.name() == null) {
                firings.fail(result.node(), "a behaviour with several resource results needs a resourceName for each");
            } else if (result.value() != null) {
                named = named.with(result.name(), result.value());
            }
        }
        return named;
    }

    List<SavedResult> save(EntityNumbers numbers) {
        List<SavedResult> saved = new ArrayList<>();
        results.forEach((ticket, result) ->
                saved.add(new SavedResult(ticket, numbers.of(result.node()), result.name(), result.value())));
        return List.copyOf(saved);
    }

    void restore(List<SavedResult> saved, EntityNumbers numbers) {
        results.clear();
        saved.forEach(result -> give(result.ticket(), numbers.node(result.node()), result.name(), result.value()));
    }
}
