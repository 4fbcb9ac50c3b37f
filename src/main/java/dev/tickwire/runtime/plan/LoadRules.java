package dev.tickwire.runtime.plan;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The reasons for which the engine fails a whole load. */
public final class LoadRules {

    /** A reason, and the index in {@code entities} of the entity that gives it. */
    public record Failure(int entity, String message) {}

    private LoadRules() {}

    public static List<Failure> failures(Level level, String levelName) {
        List<Failure> failures = new ArrayList<>();
        Set<String> names = new HashSet<>();
        List<Entity> entities = level.entities();
        boolean onlyThreeD = entities.stream().anyMatch(entity -> foreignShape(entity, false) != null);
        for (int i = 0; i < entities.size(); i++) {
            String name = entities.get(i).nameIn(levelName, i);
            List<String> reasons = reasons(entities.get(i), level);
            ShapeKind flat = onlyThreeD ? foreignShape(entities.get(i), true) : null;
            if (flat != null) {
                reasons.add("its shape " + flat.name() + " is 2D only, and the level has shapes that are 3D only");
            }
            if (name.equals(levelName)) {
                reasons.add("it has the level's own name");
            } else if (!names.add(name)) {
                reasons.add("an earlier entity has the same name");
            }
            for (String reason : reasons) {
                failures.add(new Failure(i, "entity \"" + name + "\" fails the load: " + reason));
            }
        }
        return failures;
    }

    /** Why the engine could not make this entity or template, whatever its name. */
    public static List<String> reasons(Entity entity, Level level) {
        List<String> reasons = new ArrayList<>();
        ShapeSpec shape = engineShape(entity);
        String fault = shape == null ? null : shape.fault();
        if (fault != null) {
            reasons.add(entity.className().equals("GgCar") ? "its chassis has no dimensions" : fault);
        }
        entity.events().forEach((event, json) -> {
            if (json.isNull()) {
                reasons.add("its binding of " + event + " is null");
            } else if (Binding.of(json, level) instanceof Binding.Graph graph
                    && !(level.blueprints().get(graph.blueprint()).get("nodes") instanceof Arr)) {
                reasons.add("its blueprint \"" + graph.blueprint() + "\" has no list of nodes");
            }
        });
        return reasons;
    }

    private static @Nullable ShapeKind foreignShape(Entity entity, boolean threeD) {
        ShapeSpec shape = engineShape(entity);
        return shape == null ? null : shape.foreignTo(threeD);
    }

    /** What a class of the game's makes of its {@code shape} is the game's affair. */
    private static @Nullable ShapeSpec engineShape(Entity entity) {
        return ShapeSpec.isBuiltByEngine(entity) ? ShapeSpec.of(entity, Obj.EMPTY) : null;
    }
}
