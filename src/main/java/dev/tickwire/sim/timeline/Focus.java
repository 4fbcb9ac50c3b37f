package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.sim.timeline.replay.Instance;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user is looking at, which decides what a moment holds beyond the run's state.
 *
 * @param home the level whose own blueprint is on the canvas; null for a library's, and without a project
 * @param blueprint the one on the canvas
 * @param path the Subgraph nodes through which the user entered it
 * @param instance the last one chosen, perhaps of another blueprint
 * @param expressions those being watched
 */
public record Focus(
        @Nullable String home,
        @Nullable String blueprint,
        List<String> path,
        @Nullable Instance instance,
        List<String> expressions) {
    public static final Focus NONE = new Focus(null, null, List.of(), null, List.of());

    public Focus onBlueprint(@Nullable String name, List<String> subgraphs) {
        return new Focus(home, name, subgraphs, instance, expressions);
    }

    public Focus on(Instance chosen) {
        return new Focus(home, chosen.blueprint(), chosen.path(), chosen, expressions);
    }

    public Focus watching(List<String> sources) {
        return new Focus(home, blueprint, path, instance, sources);
    }

    public Focus inLevel(@Nullable String level) {
        return new Focus(level, blueprint, path, instance, expressions);
    }

    /** The copies of the blueprint on these entities of a level. Another level's blueprint of that name has none. */
    List<Instance> instancesOn(String level, List<EntityPlan> entities) {
        return blueprint == null || (home != null && !home.equals(level))
                ? List.of()
                : Instance.allOf(blueprint, level, entities);
    }

    /** The copy that is closest to the last choice, so that going into a subgraph stays on the same entity. */
    @Nullable
    Instance choose(List<Instance> instances) {
        return instances.stream().max(Comparator.comparingInt(this::closeness)).orElse(null);
    }

    private int closeness(Instance candidate) {
        int from = candidate.path().size() - path.size();
        boolean sameWayIn = from >= 0
                && candidate.path().subList(from, candidate.path().size()).equals(path);
        if (instance == null) {
            return sameWayIn ? 1 : 0;
        }
        List<String> way = candidate.path().subList(0, Math.max(0, from));
        boolean sameBranch = Collections.indexOfSubList(instance.path(), way) == 0;
        return (sameWayIn ? 16 : 0)
                + (candidate.entity().equals(instance.entity()) ? 8 : 0)
                + (candidate.sharesBehaviourWith(instance) ? 4 : 0)
                + (sameBranch ? 2 : 0)
                + (candidate.equals(instance) ? 1 : 0);
    }
}
