package dev.tickwire.runtime.plan;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Binding;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Loops;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The reasons for which the engine fails a whole load. */
public final class LoadRules {

    /** A reason, and the keys that lead from the entity to the value at fault, which may be missing. */
    public record Fault(List<String> path, String reason) {}

    /** A fault of the entity at that index in {@code entities}. */
    public record Failure(int entity, List<String> path, String message) {}

    private LoadRules() {}

    public static List<Failure> failures(Level level, String levelName) {
        List<Failure> failures = new ArrayList<>();
        Set<String> names = new HashSet<>();
        List<Entity> entities = level.entities();
        boolean onlyThreeD = Loops.any(entities, entity -> foreignShape(entity, false) != null);
        for (int i = 0; i < entities.size(); i++) {
            String name = entities.get(i).nameIn(levelName, i);
            List<Fault> faults = faults(entities.get(i), level);
            ShapeKind flat = onlyThreeD ? foreignShape(entities.get(i), true) : null;
            if (flat != null) {
                faults.add(new Fault(
                        List.of("shape"),
                        "its shape " + flat.name() + " is 2D only, and the level has shapes that are 3D only"));
            }
            if (name.equals(levelName)) {
                faults.add(new Fault(List.of("name"), "it has the level's own name"));
            } else if (!names.add(name)) {
                faults.add(new Fault(List.of("name"), "an earlier entity has the same name"));
            }
            for (Fault fault : faults) {
                failures.add(new Failure(i, fault.path(), "entity \"" + name + "\" fails the load: " + fault.reason()));
            }
        }
        return failures;
    }

    /** Why the engine could not make this entity or template, whatever its name. */
    public static List<Fault> faults(Entity entity, Level level) {
        List<Fault> faults = new ArrayList<>();
        ShapeSpec shape = engineShape(entity);
        ShapeSpec.Fault bad = shape == null ? null : shape.fault();
        if (bad != null && EngineClasses.of(entity).has(ClassTrait.CHASSIS)) {
            faults.add(new Fault(List.of("config", "chassis", bad.key()), "its chassis has no dimensions"));
        } else if (bad != null) {
            faults.add(new Fault(
                    bad.key().equals("shape") ? List.of("shape") : List.of("config", bad.key()), bad.reason()));
        }
        entity.events().forEach((event, json) -> {
            if (json.isNull()) {
                faults.add(new Fault(List.of("events", event), "its binding of " + event + " is null"));
            } else if (Binding.of(json, level) instanceof Binding.Graph graph
                    && !(graph.in(level).json().get("nodes") instanceof Arr)) {
                faults.add(new Fault(
                        List.of("events", event), "its blueprint \"" + graph.blueprint() + "\" has no list of nodes"));
            }
        });
        return faults;
    }

    private static @Nullable ShapeKind foreignShape(Entity entity, boolean threeD) {
        ShapeSpec shape = engineShape(entity);
        return shape == null ? null : shape.foreignTo(threeD);
    }

    /** What a class of the game's makes of its {@code shape} is the game's affair. */
    private static @Nullable ShapeSpec engineShape(Entity entity) {
        EntityClass type = EngineClasses.of(entity);
        return type.has(ClassTrait.BODY) ? type.shapeOf(entity) : null;
    }
}
