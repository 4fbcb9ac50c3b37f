package dev.tickwire.runtime;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Loops;
import dev.tickwire.runtime.LiveEntity.Presence;
import dev.tickwire.runtime.LiveEntity.Source;
import dev.tickwire.runtime.SavedRun.SavedEntity;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a run, and their lives.
 *
 * <p>A host brings one in with {@link #build}, connects its behaviours' nodes, and calls {@link #activate} and {@link
 * #entered}. Later it reports what the engine does to it with {@link #left}, {@link #entered} and {@link #dispose}.
 */
public final class Entities {

    private final LevelRun run;
    private final Map<String, LiveEntity> byName = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** What {@link #answering} has found in this tick, since a crowd may all look for one Player. */
    private final Map<String, List<LiveEntity>> byLabel = new HashMap<>();

    private final Set<LiveEntity> doomed = new LinkedHashSet<>();
    private final List<LiveEntity> disposedThisTick = new ArrayList<>();
    /** An entity takes as many numbers as it has behaviours, which gives them their order, and at least one. */
    int built;

    Entities(LevelRun run) {
        this.run = run;
    }

    /** In the order in which they were built. */
    public Collection<LiveEntity> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** The entity of that name, in the world or not. A disposed spawn is forgotten at the end of its tick. */
    public @Nullable LiveEntity find(String name) {
        if (!byName.containsKey(name)) {
            run.world().discover(name);
        }
        return byName.get(name);
    }

    public LiveEntity require(String name) {
        LiveEntity entity = find(name);
        if (entity == null) {
            throw new ScriptError("there is no entity \"" + name + "\"");
        }
        return entity;
    }

    public boolean isInWorld(String name) {
        LiveEntity entity = find(name);
        return entity != null && entity.isInWorld();
    }

    /** Those of the level and its spawns that are in the world and have this name, class or tag, in the order of {@link #all}. */
    public List<LiveEntity> answering(String label) {
        List<LiveEntity> known = byLabel.computeIfAbsent(
                label,
                unused -> Loops.filter(
                        byName.values(), entity -> entity.source() != Source.GAME && entity.answersTo(label)));
        return Loops.filter(known, LiveEntity::isInWorld);
    }

    int count(String classOrTag) {
        return counts.getOrDefault(classOrTag, 0);
    }

    /** Makes an entity and its behaviours, whose nodes are not yet connected. Nothing runs. */
    public LiveEntity build(EntityPlan plan, Source source) {
        LiveEntity entity = new LiveEntity(run, plan, source, built);
        built += Math.max(1, plan.bindings().size());
        for (BindingPlan binding : plan.bindings()) {
            Behaviour behaviour = new Behaviour(run, entity, binding, entity.behaviours.size());
            behaviour.buildNodes();
            entity.behaviours.add(behaviour);
        }
        return entity;
    }

    /** Makes a built entity known, declares its variables and subscribes its active listeners. */
    public void activate(LiveEntity entity) {
        byName.put(entity.name(), entity);
        byLabel.clear();
        entity.behaviours.forEach(Behaviour::declareVariables);
        entity.behaviours.forEach(Behaviour::subscribe);
        run.roster().add(entity);
    }

    /** Takes in an entity that the game's code made, so that nodes can speak of it. It is not counted. */
    public LiveEntity adopt(String name, EntityClass type) {
        Entity spec = Entity.of(type.name()).withName(name);
        LiveEntity entity = build(new EntityPlan(name, spec, type, List.of(), List.of()), Source.GAME);
        entity.presence = Presence.IN_WORLD;
        byName.put(name, entity);
        return entity;
    }

    /** The entity has joined the world, for the first time or again; its {@code onSpawned$} is yet to fire. */
    public void entered(LiveEntity entity) {
        if (entity.isInWorld() || entity.isDisposed()) {
            return;
        }
        boolean loading = entity.presence == Presence.NEW && entity.source() == Source.LEVEL;
        boolean returning = entity.hasLeft();
        entity.presence = Presence.IN_WORLD;
        tally(entity, 1);
        run.roster().awaitStart(entity);
        if (!loading) {
            run.firings().tracer().note(new Trace.Added(entity));
        }
        if (returning) {
            doomed.remove(entity);
            entity.timeAway += run.time() - entity.leftAt;
            run.timers().resume(entity);
            entity.behaviours.forEach(behaviour -> run.endings().catchUp(behaviour, false));
        }
    }

    /** The entity has left the world; its {@code onRemoved$} is yet to fire. Its children are removed first. */
    public void left(LiveEntity entity) {
        if (!entity.isInWorld()) {
            return;
        }
        entity.presence = Presence.REMOVED;
        entity.leftAt = run.time();
        tally(entity, -1);
        run.contacts().endAllOf(entity);
        for (LiveEntity child : children(entity)) {
            if (child.isInWorld()) {
                run.world().remove(child, false);
                if (child.presence == Presence.REMOVED) {
                    child.presence = Presence.REMOVED_WITH_PARENT;
                }
            }
        }
        if (!entity.plan().isLevel()) {
            run.firings().tracer().note(new Trace.Removed(entity));
        }
    }

    /** The entity, which has left, is being disposed; its links still work. Its children go first. */
    public void dispose(LiveEntity entity) {
        if (entity.isDisposed()) {
            return;
        }
        entity.presence = Presence.DISPOSED;
        children(entity).forEach(child -> run.world().remove(child, true));
        entity.behaviours.forEach(Behaviour::dispose);
        disposedThisTick.add(entity);
    }

    /** Removes an entity now and, unless it is kept, disposes it when the tick ends, so that its firing can finish. */
    public void destroy(LiveEntity entity, boolean keep) {
        requireRemovable(entity);
        run.world().remove(entity, false);
        if (!keep && !entity.isDisposed()) {
            doomed.add(entity);
        }
    }

    public void requireRemovable(LiveEntity entity) {
        if (entity.plan().isLevel()) {
            throw new ScriptError("the level's own entity cannot be removed");
        }
    }

    /** Puts a removed entity back, with the children that went with it. */
    public void restore(LiveEntity entity) {
        if (entity.isDisposed() || run.world().isDisposing(entity)) {
            throw new ScriptError(entity.name() + " is disposed; only an entity that was kept can be restored");
        }
        if (!entity.isInWorld()) {
            run.world().restore(entity);
            for (LiveEntity child : children(entity)) {
                if (child.presence == Presence.REMOVED_WITH_PARENT) {
                    restore(child);
                }
            }
        }
    }

    /** Disposes the whole level in the order in which it was built, children first. */
    public void disposeAll() {
        for (LiveEntity entity : new ArrayList<>(byName.values())) {
            if (entity.source() != Source.GAME && !entity.isDisposed()) {
                run.world().remove(entity, true);
            }
        }
    }

    void endTick() {
        while (!doomed.isEmpty()) {
            List<LiveEntity> batch = new ArrayList<>(doomed);
            doomed.clear();
            for (LiveEntity entity : batch) {
                if (!entity.isInWorld() && !entity.isDisposed()) {
                    run.world().remove(entity, true);
                }
            }
        }
        byLabel.clear();
        if (disposedThisTick.isEmpty()) {
            return;
        }
        for (LiveEntity entity : disposedThisTick) {
            run.hierarchy().detach(entity.name());
            run.timers().resume(entity);
            if (entity.source() == Source.SPAWN) {
                run.spawner().release(entity.plan());
            }
            if (entity.source() != Source.LEVEL) {
                byName.remove(entity.name(), entity);
            }
        }
        disposedThisTick.clear();
        run.roster().dropDisposed();
    }

    private List<LiveEntity> children(LiveEntity parent) {
        List<LiveEntity> children = new ArrayList<>();
        for (String name : run.hierarchy().childrenOf(parent.name())) {
            LiveEntity child = byName.get(name);
            if (child != null && !child.isDisposed()) {
                children.add(child);
            }
        }
        return children;
    }

    private void tally(LiveEntity entity, int change) {
        if (entity.source() != Source.GAME) {
            tally(entity.plan(), change);
        }
    }

    void tally(EntityPlan plan, int change) {
        plan.tags().forEach(tag -> counts.merge(tag, change, Integer::sum));
        if (!plan.tags().contains(plan.type().name())) {
            counts.merge(plan.type().name(), change, Integer::sum);
        }
    }

    /** @param numbers has been asked about every entity that the rest of the saved run speaks of */
    List<SavedEntity> save(EntityNumbers numbers) {
        List<LiveEntity> all = new ArrayList<>(byName.values());
        numbers.collected().stream()
                .filter(entity -> byName.get(entity.name()) != entity)
                .sorted(Comparator.comparingInt(LiveEntity::number))
                .forEach(all::add);
        return all.stream().map(LiveEntity::save).toList();
    }

    /** Keeps the entities that are there already, since building is most of the cost. */
    void restore(SavedRun saved, EntityNumbers numbers) {
        Map<String, LiveEntity> before = new HashMap<>(byName);
        byName.clear();
        byLabel.clear();
        counts.clear();
        doomed.clear();
        disposedThisTick.clear();
        Map<String, EntityPlan> ofLevel = new HashMap<>();
        for (SavedEntity each : saved.entities()) {
            LiveEntity entity = before.get(each.name());
            if (entity == null || !entity.isBuiltAs(each)) {
                entity = rebuild(each, ofLevel);
            }
            entity.restore(each);
            numbers.of(entity);
            if (!isForgotten(entity)) {
                byName.putIfAbsent(entity.name(), entity);
            }
            if (entity.isInWorld()) {
                tally(entity, 1);
            }
        }
        built = saved.built();
    }

    /** @param ofLevel the level's plans by name, filled in when they are first needed */
    private LiveEntity rebuild(SavedEntity saved, Map<String, EntityPlan> ofLevel) {
        if (saved.spawnedAs() != null) {
            return rebuild(run.spawner().planOf(saved.spawnedAs()), Source.SPAWN, saved.number());
        }
        if (saved.adoptedAs() != null) {
            return rebuild(saved.adoptedAs(), Source.GAME, saved.number());
        }
        if (ofLevel.isEmpty()) {
            run.program().entities().forEach(plan -> ofLevel.put(plan.name(), plan));
        }
        return rebuild(Objects.requireNonNull(ofLevel.get(saved.name())), Source.LEVEL, saved.number());
    }

    /** Builds an entity again under the number that it had when the run was saved. */
    public LiveEntity rebuild(EntityPlan plan, Source source, int number) {
        int next = built;
        built = number;
        LiveEntity entity = build(plan, source);
        built = next;
        return entity;
    }

    /** Between two ticks. */
    private static boolean isForgotten(LiveEntity entity) {
        return entity.isDisposed() && entity.source() != Source.LEVEL;
    }
}
