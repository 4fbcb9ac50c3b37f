package dev.tickwire.pack;

import dev.tickwire.model.Choices;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Loading;
import dev.tickwire.runtime.Outlet;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The gate of a game that can connect. It tests breakpoints, and after an edit gives the new run the {@link Progress} of the old:
 * before its behaviours start, so that they see it, and again after that, since starting is apt to reset it.
 */
final class LiveGate extends RecordingGate {
    private final LiveLevel level;
    private final World world;
    private final Progress progress;
    private final Map<Scope, Obj> firsts = new HashMap<>();
    private final Set<LiveEntity> absentAtStart = new HashSet<>();
    private final List<Runnable> afterStart = new ArrayList<>();
    private boolean started;
    /** What was removed before the edit must not set its bindings off a second time. */
    private boolean muted;

    LiveGate(
            LiveLevel level,
            Journal journal,
            Turns turns,
            World world,
            Function<World, LevelRun> runFor,
            Progress progress) {
        super(journal, turns, world, runFor);
        this.level = level;
        this.world = world;
        this.progress = progress;
    }

    @Override
    Gate successor(World fresh, Function<World, LevelRun> runFor) {
        return new LiveGate(level, journal, turns, fresh, runFor, Progress.NONE);
    }

    /** What an edit would keep now. Until an edited level has started, that is what the last edit kept. */
    Progress progress(Value renames) {
        return started || progress.variables().isEmpty()
                ? Progress.of((GameWorld) world, firsts, absentAtStart, renames)
                : progress;
    }

    @Override
    void beginLoading(Tracer tracer) {
        Project project = run.program().content().project();
        firsts.put(run.gameVariables(), project.variables().map(Choices::initial));
        Obj ofGame = progress.keptIn(null, run.gameVariables(), project.saved());
        if (!ofGame.isEmpty()) {
            startWith(ofGame);
        }
        super.beginLoading(level.brake.tripwire(level, run, turns, tracer));
        firsts.put(run.variables(), run.variables().values());
        Obj ofLevel = progress.keptIn(null, run.variables(), List.of());
        ofGame.without(run.variables().values().keys())
                .withAll(ofLevel)
                .forEach((name, value) ->
                        keep(run.variables().declaring(name), name, value, () -> set(null, name, value)));
    }

    @Override
    void activate(LiveEntity entity) {
        super.activate(entity);
        List<Scope> scopes = entity.source() == LiveEntity.Source.LEVEL ? entity.scopes() : List.of();
        for (int i = 0; i < scopes.size(); i++) {
            int index = i;
            Scope scope = scopes.get(i);
            firsts.put(scope, scope.values());
            progress.keptIn(entity, scope, List.of())
                    .forEach((name, value) -> keep(scope, name, value, () -> setIn(entity, index, name, value)));
        }
    }

    /** @param scope an index in the entity's scopes */
    void setIn(LiveEntity entity, int scope, String name, Value value) {
        turns.call(Cue.KEEP).number(entity.number()).number(scope).text(name).value(value);
        pass(() -> entity.scopes().get(scope).bringBack(name, value));
    }

    private void keep(Scope scope, String name, Value value, Runnable setting) {
        twice(() -> {
            if (!Values.same(scope.values().get(name), value)) {
                setting.run();
            }
        });
    }

    private void twice(Runnable work) {
        work.run();
        afterStart.add(work);
    }

    @Override
    void finishBuilding() {
        for (LiveEntity entity : new ArrayList<>(run.entities().all())) {
            Pose place = progress.places().get(entity.name());
            if (place != null) {
                twice(() -> run.attempt("placing " + entity.name(), () -> {
                    world.setPosition(entity, place.position());
                    world.setRotation(entity, place.rotation());
                }));
            }
            if (entity.isInWorld() && !progress.presence().getOrDefault(entity.name(), true)) {
                muted = true;
                world.remove(entity, false);
                muted = false;
            }
        }
        super.finishBuilding();
    }

    @Override
    void enter(Behaviour behaviour, Value value, Outlet entry) {
        if (!muted) {
            super.enter(behaviour, value, entry);
        }
    }

    @Override
    void endTick() {
        super.endTick();
        if (!started && run.loading().phase() == Loading.Phase.COMPLETE) {
            started = true;
            for (LiveEntity entity : new ArrayList<>(run.entities().all())) {
                Boolean present = progress.presence().get(entity.name());
                if (entity.hasLeft() && (present == null || present)) {
                    absentAtStart.add(entity);
                    if (present != null && !entity.isDisposed()) {
                        run.attempt("restoring " + entity.name(), () -> world.restore(entity));
                    }
                }
            }
            afterStart.forEach(work -> run.attempt("keeping a variable", work));
            afterStart.clear();
        }
    }
}
