package dev.tickwire.edit.names;

import dev.tickwire.edit.Place;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A blueprint or template by its name: what a library holds, and what moves between files as a whole. */
public record Definition(Subject subject, String text) {
    public static Definition blueprint(String name) {
        return new Definition(Subject.BLUEPRINT, name);
    }

    public static Definition template(String name) {
        return new Definition(Subject.TEMPLATE, name);
    }

    /** The one that a place is in; null if it is in none. */
    public static @Nullable Definition around(Place place) {
        return place instanceof Place.InGraph graph
                ? blueprint(graph.blueprint())
                : place instanceof Place.OfTemplate template ? template(template.name()) : null;
    }

    /** Those that a file itself holds, the blueprints first. */
    public static List<Definition> allIn(Level level) {
        return Stream.concat(
                        level.blueprintNames().stream().map(Definition::blueprint),
                        level.settings().templates().keys().stream().map(Definition::template))
                .toList();
    }

    public Name name() {
        return Name.of(subject, text);
    }

    public boolean isBlueprint() {
        return subject == Subject.BLUEPRINT;
    }

    public Place place() {
        return isBlueprint() ? new Place.OfBlueprint(text) : new Place.OfTemplate(text);
    }

    public boolean contains(Place place) {
        return equals(around(place));
    }

    /** Whether the two files hold it alike, whatever their formatting. */
    public boolean isAlikeIn(Level one, Level other) {
        return Values.same(jsonIn(one), jsonIn(other))
                && (isBlueprint()
                        || Values.same(
                                one.settings().tags().get(text),
                                other.settings().tags().get(text)));
    }

    /** The file that a level takes it from: its own, or a library; null if there is none. */
    public @Nullable Level holderFor(Level level) {
        return level.resolver().sources().stream()
                .filter(this::isIn)
                .findFirst()
                .orElse(null);
    }

    /** Whether the file itself holds it. */
    public boolean isIn(Level level) {
        return isBlueprint()
                ? !text.equals(LevelSettings.BLUEPRINT) && level.blueprint(text) != null
                : level.settings().templates().has(text);
    }

    /** The paths of the libraries that hold one of this name. A level that has none of its own takes the first. */
    public List<String> librariesIn(Project project) {
        return project.libraries().keySet().stream()
                .filter(path -> isIn(Objects.requireNonNull(project.libraries().get(path))))
                .toList();
    }

    public Value jsonIn(Level level) {
        return (isBlueprint() ? level.blueprints() : level.settings().templates()).get(text);
    }

    /** {@code target} with it as {@code source} has it. A template brings its tags, unless the target gives it some. */
    public Level copied(Level source, Level target) {
        if (isBlueprint()) {
            return target.withBlueprints(target.blueprints().with(text, jsonIn(source)));
        }
        LevelSettings settings = target.settings();
        Value tags = source.settings().tags().get(text);
        if (!tags.isNull() && settings.tags().get(text).isNull()) {
            settings = settings.withTags(settings.tags().with(text, tags));
        }
        return target.withSettings(settings.withTemplates(settings.templates().with(text, jsonIn(source))));
    }
}
