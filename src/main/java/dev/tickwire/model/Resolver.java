package dev.tickwire.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a binding, a Subgraph or a Spawn means by a name. Code that edits a file's own blueprint asks its {@link
 * Content} instead.
 *
 * @param sources where to look, in order; the first that has the name wins
 */
public record Resolver(List<Level> sources) {

    public @Nullable Blueprint blueprint(String name) {
        for (Level source : sources) {
            Blueprint found = source.blueprint(name);
            if (found != null) {
                return found;
            }
            if (name.equals(LevelSettings.BLUEPRINT)) {
                break;
            }
        }
        return null;
    }

    /** Those that can be bound or nested. */
    public List<String> blueprintNames() {
        Set<String> names = new LinkedHashSet<>();
        sources.forEach(source -> names.addAll(source.blueprintNames()));
        return new ArrayList<>(names);
    }

    /** The tags of an entity or template: those that the first source gives it, or else the template's where that is kept. */
    public Value tagsOf(String name) {
        Value given = sources.get(0).settings().tags().get(name);
        for (int i = 0; i < sources.size() && given.isNull(); i++) {
            LevelSettings settings = sources.get(i).settings();
            if (settings.templates().has(name)) {
                return settings.tags().get(name);
            }
        }
        return given;
    }

    /** Every template that can be spawned, by name. */
    public Map<String, Entity> templates() {
        Map<String, Entity> templates = new LinkedHashMap<>();
        for (Level source : sources) {
            source.settings()
                    .templates()
                    .forEach((name, json) -> templates.putIfAbsent(name, new Entity(json.asObj())));
        }
        return templates;
    }
}
