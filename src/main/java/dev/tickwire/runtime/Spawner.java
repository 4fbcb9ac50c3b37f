package dev.tickwire.runtime;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.plan.EntityPlan;
import dev.tickwire.runtime.plan.LoadRules;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes entities from the level's templates. One joins at the start of the first tick after its host has it ready. */
public final class Spawner {

    public static final int MOST_ENTITIES = 200_000;

    /** An entity that a node has asked for. */
    public record Request(Ticket ticket, EntityPlan entity, LiveNode node, Locals locals) {}

    private final LevelRun run;
    private final List<Request> ready = new ArrayList<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final Set<String> levelNames = new HashSet<>();
    private int preparing;

    Spawner(LevelRun run, Program program) {
        this.run = run;
        program.entities().forEach(entity -> levelNames.add(entity.name()));
    }

    /** Asks for an entity, at the template's own position unless one is given. The node's spawn hook gets it. */
    public void request(LiveNode node, String template, @Nullable Value position) {
        EntityPlan plan = run.program().templates().get(template);
        if (plan == null) {
            throw new ScriptError("the level has no template \"" + template + "\"");
        }
        List<String> reasons =
                LoadRules.reasons(plan.spec(), run.program().content().asLevel());
        if (!reasons.isEmpty()) {
            throw new ScriptError("the engine cannot make \"" + template + "\": " + reasons.get(0));
        }
        if (run.entities().all().size() + preparing + ready.size() >= MOST_ENTITIES) {
            run.firings().endTick("more than " + MOST_ENTITIES + " entities");
            return;
        }
        String name;
        do {
            name = template + "_" + lastNumbers.merge(template, 1, Integer::sum);
        } while (levelNames.contains(name) || run.entities().find(name) != null);
        Request request = new Request(
                run.nextTicket(),
                plan.spawnedAs(name, position, run.program().threeD()),
                node,
                run.firings().locals());
        run.firings().detail(new Trace.Deferred(request.ticket()));
        preparing++;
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
        preparing--;
        ready.add(request);
    }

    /** The host could not make the entity. */
    public void failed(Request request, String reason) {
        preparing--;
        run.firings().fail(request.node(), "could not spawn " + request.entity().name() + ": " + reason);
    }

    void joinReady() {
        List<Request> joining = new ArrayList<>(ready);
        ready.clear();
        for (Request request : joining) {
            run.firings().within(new Trace.Resumed(request.ticket()), () -> {
                run.world().join(request);
                run.startWaiting();
                if (request.node().behaviour().isAwake()) {
                    run.firings()
                            .call(
                                    request.node(),
                                    Hook.SPAWNED,
                                    new EntityRef(request.entity().name()),
                                    request.locals());
                }
            });
        }
    }

    Saved save() {
        int savedPreparing = preparing;
        return Saved.all(List.of(Saved.of(ready), Saved.of(lastNumbers), () -> preparing = savedPreparing));
    }
}
