package dev.tickwire.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        }
        return null;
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
