package dev.tickwire.edit.names;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives out names that no entity or template of a level has. The two share names, as the level's tags know both. */
public final class FreshNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    public FreshNames(Level level) {
        level.entities().stream().map(Entity::name).filter(Objects::nonNull).forEach(taken::add);
        taken.addAll(level.resolver().templates().keySet());
    }

    /** Why a new entity or template cannot have this name; null if it can. */
    public @Nullable String objection(String name) {
        if (name.isBlank() || name.equals(LevelSettings.BLUEPRINT)) {
            return "\"" + name + "\" cannot be a name.";
        }
        return taken.contains(name) ? "There is already an entity or template called " + name + "." : null;
    }

    /** {@code like}, with the lowest free number in place of any that it ends in. */
    public String next(String like) {
        String stem = like.replaceFirst("(?<!\\d)\\d+$", "");
        String name;
        do {
            name = stem + lastNumbers.merge(stem, 1, Integer::sum);
        } while (!taken.add(name));
        return name;
    }

    /** The entity, with a fresh name if it has none. */
    public Entity named(Entity entity) {
        return entity.name() != null ? entity : withName(entity, next(entity.className()));
    }

    /** Puts a new name where people write it: after the class and shape. */
    public static Entity withName(Entity entity, String name) {
        if (entity.json().has("name")) {
            return entity.withName(name);
        }
        Map<String, Value> members = new LinkedHashMap<>();
        entity.json().forEach((key, value) -> {
            if (!key.equals("class") && !key.equals("shape")) {
                members.putIfAbsent("name", new Str(name));
            }
            members.put(key, value);
        });
        return new Entity(Obj.of(members)).withName(name);
    }
}
