package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file holds: a level, or a lone blueprint, which counts as a level with one blueprint called {@link #LONE}, or a project's own settings. */
public sealed interface Content permits Level, Blueprint, ProjectSettings {

    /** The name of a lone blueprint, and of the entity that it runs on. */
    String LONE = "main";

    Obj json();

    /** The same kind of content, in the same project. */
    Content withJson(Obj changed);

    Project project();

    /** The same as part of that project. A lone blueprint belongs to none. */
    Content within(Project project);

    /** The blueprints that a user edits, in the file's order. {@link LevelSettings#BLUEPRINT} is not among them. */
    List<String> blueprintNames();

    @Nullable
    Blueprint blueprint(String name);

    default Blueprint blueprintOrEmpty(String name) {
        Blueprint found = blueprint(name);
        return found == null ? Blueprint.EMPTY : found;
    }

    /** Replaces the blueprint of that name, or adds it. */
    Content withBlueprint(String name, Blueprint blueprint);

    /** The level that runs: a lone blueprint is attached to one entity. */
    Level asLevel();

    /** What the names in it refer to: its own, and then those of its libraries. */
    default Resolver resolver() {
        List<Level> sources = new ArrayList<>();
        sources.add(asLevel());
        sources.addAll(project().libraries().values());
        return new Resolver(sources);
    }
}
