package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine's {@code LevelJson}. */
public record Level(@Override Obj json) implements Content {

    public static final Level EMPTY = new Level(Obj.of("entities", Arr.EMPTY));

    public List<Entity> entities() {
        return new ObjectList<>(json.get("entities"), Entity::new);
    }

    /** Every entity, then every template. */
    public List<Entity> entitiesAndTemplates() {
        List<Entity> all = new ArrayList<>(entities());
        all.addAll(resolver().templates().values());
        return all;
    }

    public Level withEntities(List<Entity> entities) {
        return new Level(json.with("entities", Arr.of(entities, Entity::json)));
    }

    public Level withEntity(int index, Entity entity) {
        return new Level(json.with("entities", new Arr(json.get("entities").items()).with(index, entity.json())));
    }

    /** Every entry of {@code blueprints}, the one that holds the level's settings too. */
    public Obj blueprints() {
        return json.get("blueprints").asObj();
    }

    public Level withBlueprints(Obj blueprints) {
        return new Level(json.withOptional("blueprints", blueprints));
    }

    /** Its entities and settings alone, which an edit of a graph leaves equal. */
    public Level withoutGraphs() {
        return withBlueprints(Obj.EMPTY).withSettings(settings());
    }

    @Override
    public List<String> blueprintNames() {
        List<String> names = new ArrayList<>(blueprints().keys());
        names.remove(LevelSettings.BLUEPRINT);
        return names;
    }

    @Override
    public @Nullable Blueprint blueprint(String name) {
        return blueprints().get(name) instanceof Obj graph ? new Blueprint(graph) : null;
    }

    @Override
    public Level withBlueprint(String name, Blueprint blueprint) {
        return withBlueprints(blueprints().with(name, blueprint.json()));
    }

    public LevelSettings settings() {
        return LevelSettings.of(this);
    }

    public Level withSettings(LevelSettings settings) {
        return settings.storedIn(this);
    }

    @Override
    public Level asLevel() {
        return this;
    }
}
