package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine's {@code LevelJson}, or a library, which has the same shape.
 *
 * @param project where it finds the names that it lacks; no part of its file
 */
public record Level(@Override Obj json, @Override Project project) implements Content {

    public static final Level EMPTY = new Level(Obj.of("entities", Arr.EMPTY));

    public Level(Obj json) {
        this(json, Project.NONE);
    }

    @Override
    public Level withJson(Obj changed) {
        return new Level(changed, project);
    }

    @Override
    public Level within(Project other) {
        return new Level(json, other);
    }

    public List<Entity> entities() {
        return new ObjectList<>(json.get("entities"), Entity::new);
    }

    /** Every entity, then every template of its own. */
    public List<Entity> entitiesAndTemplates() {
        List<Entity> all = new ArrayList<>(entities());
        settings().templates().forEach((name, template) -> all.add(new Entity(template.asObj())));
        return all;
    }

    public Level withEntities(List<Entity> entities) {
        return withJson(json.with("entities", Arr.of(entities, Entity::json)));
    }

    public Level withEntity(int index, Entity entity) {
        return withJson(json.with("entities", new Arr(json.get("entities").items()).with(index, entity.json())));
    }

    /** Every entry of {@code blueprints}, the one that holds the level's settings too. */
    public Obj blueprints() {
        return json.get("blueprints").asObj();
    }

    public Level withBlueprints(Obj blueprints) {
        return withJson(json.withOptional("blueprints", blueprints));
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
