package dev.tickwire.ui.debug;

import dev.tickwire.edit.Place;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.ScopePlan;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Vocabulary;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.ui.GraphPath;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds in the document what a run speaks of. */
public final class RunPlaces {
    private RunPlaces() {}

    /** The way to an instance's graph from the blueprint that is bound; null for an inline binding. */
    public static @Nullable GraphPath pathTo(Instance instance, Program program) {
        List<ScopePlan> scopes = Stream.ofNullable(new Vocabulary(program).entity(instance.entity()))
                .flatMap(entity -> entity.bindings().stream())
                .filter(binding -> binding.event().equals(instance.event()))
                .flatMap(binding -> binding.graph().scopes().stream())
                .toList();
        GraphPath path = null;
        for (ScopePlan scope : scopes) {
            if (scope.blueprint() != null && Collections.indexOfSubList(instance.path(), scope.path()) == 0) {
                path = path == null
                        ? GraphPath.of(scope.blueprint())
                        : path.into(scope.path().get(scope.path().size() - 1), scope.blueprint());
            }
        }
        return path;
    }

    /** The binding that makes an instance, on its entity, on the template of a spawned one, or on the level. */
    public static Place of(Instance instance, Program program) {
        int index = Program.entityNames(program.name(), program.content()).indexOf(instance.entity());
        if (index >= 0) {
            return new Place.OfEntity(index, instance.event());
        }
        EntityPlan owner = new Vocabulary(program).entity(instance.entity());
        return owner == null || owner.isLevel()
                ? new Place.OfLevel()
                : new Place.OfTemplate(owner.name(), instance.event());
    }
}
