package dev.tickwire.ui.debug;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Entity;
import dev.tickwire.runtime.ScopePlan;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.GraphPath;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds in the document what a run speaks of. */
public final class RunPlaces {
    private RunPlaces() {}

    /** The way to an instance's graph from the blueprint that is bound; null for an inline binding. */
    public static @Nullable GraphPath pathTo(Instance instance, Program program) {
        GraphPath path = null;
        for (ScopePlan scope : scopesAround(instance, program)) {
            if (scope.blueprint() != null && Collections.indexOfSubList(instance.path(), scope.path()) == 0) {
                path = path == null
                        ? GraphPath.of(scope.blueprint())
                        : path.into(scope.path().get(scope.path().size() - 1), scope.blueprint());
            }
        }
        return path;
    }

    /** The binding that makes an instance, on its entity on the template of a spawned one, or on the level. */
    public static Place of(Instance instance, Program program) {
        List<Entity> entities = program.content().asLevel().entities();
        for (int i = 0; i < entities.size(); i++) {
            if (entities.get(i).nameIn(program.name(), i).equals(instance.entity())) {
                return new Place.OfEntity(i, instance.event());
            }
        }
        String template = templateOf(instance.entity());
        return program.templates().containsKey(template)
                ? new Place.OfTemplate(template, instance.event())
                : new Place.OfLevel();
    }

    private static List<ScopePlan> scopesAround(Instance instance, Program program) {
        return program.entities().stream()
                .filter(entity -> entity.name().equals(instance.entity()))
                .findFirst()
                .or(() -> Optional.ofNullable(program.templates().get(templateOf(instance.entity()))))
                .stream()
                .flatMap(entity -> entity.bindings().stream())
                .filter(binding -> binding.event().equals(instance.event()))
                .flatMap(binding -> binding.graph().scopes().stream())
                .toList();
    }

    /** A spawn is named after its template, with a number. */
    private static String templateOf(String spawn) {
        return spawn.substring(0, Math.max(0, spawn.lastIndexOf('_')));
    }
}
