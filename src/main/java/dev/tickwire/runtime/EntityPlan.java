package dev.tickwire.runtime;

import dev.tickwire.model.Entity;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.EntityClass;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity ready to be built, under the name that it has in the run. */
public record EntityPlan(String name, Entity spec, EntityClass type, List<String> tags, List<BindingPlan> bindings) {

    /** Whether this is the entity that carries the level's own blueprint, and that nothing can remove. */
    public boolean isLevel() {
        return type.name().equals(LevelSettings.BLUEPRINT);
    }

    /** How many nodes and links its behaviours have. */
    public int parts() {
        int parts = 0;
        for (BindingPlan binding : bindings) {
            parts += binding.graph().nodes().size() + binding.graph().links().size();
        }
        return parts;
    }

    /** An instance of this template. In 3D, a position without a z leaves it the template's. */
    public EntityPlan spawnedAs(String unique, @Nullable Value position, boolean threeD) {
        Entity named = spec.withName(unique);
        if (position == null) {
            return describedAs(named);
        }
        Obj point = spec.position()
                .overriddenBy(position)
                .toJson(threeD || position.asObj().has("z"));
        return describedAs(new Entity(named.json().with("position", point)));
    }

    EntityPlan describedAs(Entity spawn) {
        return new EntityPlan(Objects.requireNonNull(spawn.name()), spawn, type, tags, bindings);
    }
}
