package dev.tickwire.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON of a project file, which is edited, undone and saved as a level is. It has no blueprints or entities. */
public record ProjectSettings(@Override Obj json) implements Content {
    @Override
    public ProjectSettings withJson(Obj changed) {
        return new ProjectSettings(changed);
    }

    @Override
    public Project project() {
        return Project.NONE;
    }

    @Override
    public ProjectSettings within(Project project) {
        return this;
    }

    @Override
    public List<String> blueprintNames() {
        return List.of();
    }

    @Override
    public @Nullable Blueprint blueprint(String name) {
        return null;
    }

    @Override
    public Content withBlueprint(String name, Blueprint blueprint) {
        throw new IllegalArgumentException("a project file holds no blueprints");
    }

    @Override
    public Level asLevel() {
        return Level.EMPTY;
    }
}
