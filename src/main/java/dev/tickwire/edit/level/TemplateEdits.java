package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.Dimensions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes spawn templates from entities, and entities from templates. Bindings and tags are copied along. */
public final class TemplateEdits {
    private TemplateEdits() {}

    /** @param keep whether the entity stays in the level; if not, the template may take its name */
    public static Edit fromEntity(int index, String name, boolean keep) {
        return document -> {
            Level level = Levels.of(document);
            Entity entity = Levels.entity(level, index);
            Edit add = add(name, new Entity(entity.json().without("name")), tagsOf(entity.name(), level));
            return (keep
                            ? add
                            : EntityEdits.delete(new Targets.Placed(List.of(index)))
                                    .then(add))
                    .apply(document);
        };
    }

    public static Edit duplicate(String template, String name) {
        return document -> {
            Level level = Levels.of(document);
            return add(name, new Targets.Template(template).require(level), tagsOf(template, level))
                    .apply(document);
        };
    }

    private static Value tagsOf(@Nullable String owner, Level level) {
        return level.settings().tags().get(Objects.requireNonNullElse(owner, ""));
    }

    private static Edit add(String name, Entity spec, Value tags) {
        return Levels.edit(level -> {
            EditRefused.throwIf(new FreshNames(level).objection(name));
            LevelSettings settings = level.settings();
            settings = settings.withTemplates(settings.templates().with(name, spec.json()));
            return level.withSettings(
                    tags.isNull() ? settings : settings.withTags(settings.tags().with(name, tags)));
        });
    }

    /** Adds an entity like the template, which may be a library's, to the level. */
    public static Edit place(String template) {
        return document -> {
            Level level = Levels.of(document);
            Entity spec = level.resolver().templates().get(template);
            if (spec == null || level.project().ofLibrary()) {
                throw new EditRefused(spec == null ? "That template is gone." : "Only a level can hold entities.");
            }
            String name = new FreshNames(level).next(template);
            Value tags = level.resolver().tagsOf(template);
            return EntityEdits.add(FreshNames.withName(spec, name))
                    .then(Levels.editSettings(settings -> tags.isNull()
                            ? settings
                            : settings.withTags(settings.tags().with(name, tags))))
                    .apply(document);
        };
    }

    /** The same, at a place of the scene. */
    public static Edit placeAt(String template, Vec position) {
        return place(template).then(Levels.edit(level -> {
            int last = level.entities().size() - 1;
            Obj json = level.entities().get(last).json();
            return level.withEntity(
                    last,
                    new Entity(json.with(
                            "position",
                            position.toJson(Dimensions.isThreeD(level))
                                    .map(axis -> Value.of(PropertyEdits.tidy(axis.asNumber(0)))))));
        }));
    }

    public static Edit delete(String name) {
        return Levels.editSettings(
                settings -> settings.withTemplates(settings.templates().without(name))
                        .withTags(settings.tags().without(name)));
    }
}
