package dev.tickwire.runtime;

import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Loops;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.SavedRun.SavedRequest;
import dev.tickwire.runtime.SavedRun.Spawns;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes entities from the level's templates. One joins at the start of the first tick after its host has it ready. */
public final class Spawner {

    /** How many spawns there may be at a time, and how many nodes and links they may have between them. */
    public static final int MOST_SPAWNS = 20_000;

    public static final int MOST_PARTS = 1_000_000;
    private static final int MOST_NODES_NAMED = 4;

    /** An entity that a node has asked for. */
    public record Request(Continuation later, EntityPlan entity) {}

    private final LevelRun run;
    private final List<Request> ready = new ArrayList<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final Set<String> levelNames = new HashSet<>();
    private int spawns;
    private int parts;

    Spawner(LevelRun run, LevelPlan program) {
        this.run = run;
        program.entities().forEach(entity -> levelNames.add(entity.name()));
    }

    /** Asks for an entity, at the template's own position unless one is given. The node's spawn hook gets it. */
    public void request(LiveNode node, String template, @Nullable Value position) {
        EntityPlan plan = run.program().templates().get(template);
        if (position != null) {
            Operands.finite(Vec.of(position), "the position");
        }
        if (plan == null) {
            throw new ScriptError("the level has no template \"" + template + "\"");
        }
        String fault = run.program().faultOf(plan);
        if (fault != null) {
            throw new ScriptError("the engine cannot make \"" + template + "\": " + fault);
        }
        node.setState(Value.of(node.state().asNumber(0) + 1));
        if (spawns >= MOST_SPAWNS || parts + plan.parts() > MOST_PARTS) {
            String limit = spawns >= MOST_SPAWNS
                    ? MOST_SPAWNS + " spawns at a time"
                    : MOST_PARTS + " nodes and links in spawns";
            stopRun("more than " + limit);
            return;
        }
        String name;
        do {
            name = template + "_" + lastNumbers.merge(template, 1, Integer::sum);
        } while (levelNames.contains(name) || run.entities().find(name) != null);
        Request request = new Request(
                Continuation.of(node),
                plan.spawnedAs(name, position, run.program().threeD()));
        reserve(plan);
        run.entities().tally(plan, 1);
        run.world().prepare(request);
    }

    /** Whether a spawn was ever given that name. */
    public boolean hasNamed(String name) {
        int cut = name.lastIndexOf('_');
        try {
            return cut >= 0
                    && Integer.parseInt(name.substring(cut + 1))
                            <= lastNumbers.getOrDefault(name.substring(0, cut), -1);
        } catch (NumberFormatException notNumbered) {
            return false;
        }
    }

    public void ready(Request request) {
        ready.add(request);
    }

    /** The host could not make the entity. */
    public void failed(Request request, String reason) {
        release(request.entity());
        run.entities().tally(request.entity(), -1);
        run.firings()
                .fail(
                        request.later.node(),
                        "could not spawn " + request.entity().name() + ": " + reason);
    }

    private void reserve(EntityPlan plan) {
        spawns++;
        parts += plan.parts();
    }

    /** A spawn is gone, and no longer counts towards the limits. */
    void release(EntityPlan plan) {
        spawns--;
        parts -= plan.parts();
    }

    /** Ends the run, and names the nodes that have spawned most. Each keeps its count as its state. */
    public void stopRun(String cause) {
        Map<NodePlan, LiveNode> examples = new LinkedHashMap<>();
        Map<NodePlan, Integer> counts = new HashMap<>();
        for (LiveEntity entity : run.entities().all()) {
            for (Behaviour behaviour : entity.behaviours()) {
                for (LiveNode node : behaviour.nodesWith(Hook.SPAWNED)) {
                    examples.putIfAbsent(node.plan(), node);
                    counts.merge(node.plan(), (int) node.state().asNumber(0), Integer::sum);
                }
            }
        }
        List<LiveNode> nodes = new ArrayList<>(examples.values());
        nodes.removeIf(node -> counts.getOrDefault(node.plan(), 0) == 0);
        nodes.sort(Comparator.comparingInt(node -> -counts.getOrDefault(node.plan(), 0)));
        List<String> names = Loops.map(nodes, LiveNode::toString);
        String makers = names.isEmpty() ? "" : ", spawned by " + Phrases.list(names, MOST_NODES_NAMED);
        run.firings().endRun(cause + makers, nodes);
    }

    void joinReady() {
        List<Request> joining = new ArrayList<>(ready);
        ready.clear();
        for (Request request : joining) {
            request.later.resume(() -> {
                run.entities().tally(request.entity(), -1);
                run.world().join(request);
                run.startWaiting();
                request.later.call(Hook.SPAWNED, new EntityRef(request.entity.name()));
            });
        }
    }

    /** The plan of a spawn that was saved. Its name tells its template. */
    EntityPlan planOf(Entity spawnedAs) {
        String name = Objects.requireNonNull(spawnedAs.name());
        String template = name.substring(0, name.lastIndexOf('_'));
        return Objects.requireNonNull(run.program().templates().get(template)).describedAs(spawnedAs);
    }

    Spawns save(EntityNumbers numbers) {
        List<SavedRequest> requests = ready.stream()
                .map(each -> new SavedRequest(numbers.of(each.later), each.entity.spec()))
                .toList();
        return new Spawns(Map.copyOf(lastNumbers), requests);
    }

    /** After the entities. */
    void restore(Spawns saved, EntityNumbers numbers) {
        lastNumbers.clear();
        lastNumbers.putAll(saved.lastNumbers());
        spawns = 0;
        parts = 0;
        run.entities().all().stream()
                .filter(entity -> entity.source() == LiveEntity.Source.SPAWN)
                .forEach(entity -> reserve(entity.plan()));
        ready.clear();
        for (SavedRequest each : saved.ready()) {
            EntityPlan plan = planOf(each.spawnedAs());
            reserve(plan);
            run.entities().tally(plan, 1);
            ready(new Request(numbers.continuation(each.later()), plan));
        }
    }
}
