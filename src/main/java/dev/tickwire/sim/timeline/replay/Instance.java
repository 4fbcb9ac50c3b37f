package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.BindingPlan;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.ScopePlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One running copy of a blueprint, named so that it is the same in every replay.
 *
 * @param level the name of its entity's level
 * @param event the binding that makes its behaviour
 * @param path the ids of the Subgraph nodes that lead to it
 * @param blueprint null for an inline binding
 * @param label see {@link BindingPlan#label}
 */
public record Instance(
        String level,
        String entity,
        String event,
        List<String> path,
        @Nullable String blueprint,
        String label) {
    /** The copies of a blueprint on these entities, in behaviour order. */
    public static List<Instance> allOf(String blueprint, String level, List<EntityPlan> entities) {
        List<Instance> found = new ArrayList<>();
        for (EntityPlan entity : entities) {
            for (BindingPlan binding : entity.bindings()) {
                for (ScopePlan scope : binding.graph().scopes()) {
                    if (blueprint.equals(scope.blueprint())) {
                        found.add(of(level, entity.name(), binding, scope));
                    }
                }
            }
        }
        return found;
    }

    /** @param scope the index of one of its scopes */
    public static Instance of(Behaviour behaviour, int scope) {
        return of(
                behaviour.run().program().level(),
                behaviour.owner().name(),
                behaviour.plan(),
                behaviour.plan().graph().scopes().get(scope));
    }

    private static Instance of(String level, String entity, BindingPlan binding, ScopePlan scope) {
        return new Instance(
                level, entity, binding.event(), scope.path(), scope.blueprint(), binding.label(entity, scope));
    }

    public boolean isIn(Behaviour behaviour) {
        return entity.equals(behaviour.owner().name())
                && event.equals(behaviour.plan().event())
                && level.equals(behaviour.run().program().level());
    }

    /** What stands in its graph for a node of its behaviour: the node, or the Subgraph node around it; null if it is outside. */
    public @Nullable String idOf(List<String> nodePath, String node) {
        if (Collections.indexOfSubList(nodePath, path) != 0) {
            return null;
        }
        return nodePath.size() == path.size() ? node : nodePath.get(path.size());
    }

    public boolean sharesBehaviourWith(@Nullable Instance other) {
        return other != null && entity.equals(other.entity) && event.equals(other.event) && level.equals(other.level);
    }
}
