package dev.tickwire.runtime;

import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.types.Warning;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run needs to know of its level. */
public interface LevelPlan {
    /** The one that it is loaded under, after which its unnamed entities are called. */
    String name();

    /** What {@code GoToLevel} calls it. */
    String level();

    /** @throws ScriptError if its game has no such level, or that cannot be loaded */
    LevelPlan goingTo(String level);

    Content content();

    LevelSettings settings();

    boolean threeD();

    /** In the order in which they are built, the level's own first. */
    List<EntityPlan> entities();

    Map<String, EntityPlan> templates();

    /** What the loader would warn of, each once. */
    List<Warning> warnings();

    /** Why the engine could not make an entity of that template; null if it can. */
    @Nullable
    String faultOf(EntityPlan template);
}
