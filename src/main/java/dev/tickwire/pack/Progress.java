package dev.tickwire.pack;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.types.ClassTrait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a level keeps through an edit, by the names that things have after it.
 *
 * @param variables by the key of their scope, then by name
 * @param places those of the Players
 * @param presence for each entity that play has removed or brought back, whether it is in the world
 */
record Progress(
        Map<String, Map<String, Progress.Variable>> variables,
        Map<String, Pose> places,
        Map<String, Boolean> presence) {
    static final Progress NONE = new Progress(Map.of(), Map.of(), Map.of());

    /** @param first the default that it had */
    record Variable(Value first, Value value) {}

    /**
     * @param firsts each scope's variables as they were declared
     * @param absentAtStart the entities that the level removes as it starts
     * @param renames each with a {@code kind}, {@code from} and {@code to}, in order
     */
    static Progress of(GameWorld world, Map<Scope, Obj> firsts, Set<LiveEntity> absentAtStart, Value renames) {
        Progress progress = new Progress(new HashMap<>(), new HashMap<>(), new HashMap<>());
        LevelRun run = world.run();
        Consumer<Scope> shared = scope -> progress.note(scope.kind().name(), scope, firsts, renames);
        shared.accept(run.gameVariables());
        shared.accept(run.variables());
        for (LiveEntity entity : run.entities().all()) {
            if (entity.source() == LiveEntity.Source.LEVEL) {
                String name = renamed("entity", entity.name(), renames);
                entity.scopes().forEach(scope -> progress.note(keyOf(name, entity, scope), scope, firsts, renames));
                if (entity.plan().type().has(ClassTrait.STEERED)) {
                    progress.places.put(name, new Pose(world.position(entity), world.rotation(entity)));
                } else if (entity.hasLeft() != absentAtStart.contains(entity)) {
                    progress.presence.put(name, entity.isInWorld());
                }
            }
        }
        return progress;
    }

    /** The same with only the game's variables, as after a restart. */
    Progress ofGame() {
        String key = Scope.Kind.GAME.name();
        return new Progress(Map.of(key, variables.getOrDefault(key, Map.of())), Map.of(), Map.of());
    }

    private void note(String key, Scope scope, Map<Scope, Obj> firsts, Value renames) {
        Obj declared = firsts.getOrDefault(scope, Obj.EMPTY);
        Map<String, Variable> all = new HashMap<>();
        // A rename may have been meant for another scope's variable of that name, so both names stand.
        scope.values().forEach((name, value) -> all.put(name, new Variable(declared.get(name), value)));
        new HashMap<>(all).forEach((name, variable) -> all.putIfAbsent(renamed("variable", name, renames), variable));
        variables.put(key, all);
    }

    private static String keyOf(String entityName, LiveEntity entity, Scope scope) {
        return scope.kind().name() + ":" + entityName
                + scope.id().substring(entity.name().length());
    }

    private static String renamed(String kind, String name, Value renames) {
        String now = name;
        for (Value each : renames.items()) {
            if (each.get("kind").asText("").equals(kind)
                    && each.get("from").asText("").equals(now)) {
                now = each.get("to").asText("");
            }
        }
        return now;
    }

    /**
     * The values that a scope of the new run takes over. A variable whose default was edited shows the new one, unless it is saved.
     *
     * @param owner null for the game and the level
     * @param scope as it was just declared
     */
    Obj keptIn(@Nullable LiveEntity owner, Scope scope, List<String> saved) {
        Map<String, Variable> had = variables.getOrDefault(
                owner == null ? scope.kind().name() : keyOf(owner.name(), owner, scope), Map.of());
        Obj kept = Obj.EMPTY;
        for (String name : scope.values().keys()) {
            Variable old = had.get(name);
            if (old != null
                    && scope.takes(name, old.value)
                    && (saved.contains(name)
                            || Values.same(old.first, scope.values().get(name)))) {
                kept = kept.with(name, old.value);
            }
        }
        return kept;
    }
}
