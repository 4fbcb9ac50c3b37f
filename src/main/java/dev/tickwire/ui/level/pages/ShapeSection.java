package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fields for the shape, colour and body of the engine's classes. */
record ShapeSection(EntityViewModel model, boolean threeD) {
    private static final List<String> BODY_TYPE = List.of("config", "body", "bodyType");
    private static final Map<String, String> BODY_TYPES = Fields.choices(
            "dynamic",
            "Dynamic",
            "static",
            "Static",
            "kinematic_pos",
            "Kinematic, by position",
            "kinematic_vel",
            "Kinematic, by velocity");

    static Map<String, String> kinds(boolean threeD) {
        Map<String, String> kinds = new LinkedHashMap<>();
        Stream.of(ShapeKind.values())
                .filter(kind -> kind.existsIn(threeD))
                .forEach(kind -> kinds.put(
                        kind.name(),
                        Fields.caption(kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))));
        return kinds;
    }

    /** The keys of {@code config} that give the size of the shape that they all have. */
    List<String> keys() {
        ShapeKind kind = hasFields() ? ShapeKind.named(shape()) : null;
        return kind == null ? List.of() : kind.sizeKeys();
    }

    List<Object> structure() {
        Map<String, Value> size = new HashMap<>();
        keys().forEach(key -> size.put(key, model.value(List.of("config", key))));
        return List.of(
                model.entities().stream().map(Entity::className).collect(Collectors.toSet()),
                keys(),
                SizeFields.structure(Obj.of(size)));
    }

    void build(Fields fields) {
        if (!hasFields()) {
            return;
        }
        fields.form().section("Shape");
        if (allAre("Primitive", "Trigger")) {
            fields.form()
                    .row(
                            "Shape",
                            fields.choice(
                                    "Shape",
                                    kinds(threeD),
                                    this::shape,
                                    name -> model.editing()
                                            .apply(
                                                    "Set shape",
                                                    PropertyEdits.setShape(
                                                            model.targets(), ShapeKind.valueOf(name), threeD))));
        }
        keys().forEach(key -> new SizeFields(fields, threeD)
                .add(
                        key,
                        path -> Part.inConfig(path, model::value, model::set),
                        () -> model.prompt(List.of("config", key), allAre("Player") ? "default" : "required")));
        if (allAre("Primitive") || allAre("Player")) {
            List<String> colour = List.of("config", allAre("Player") ? "display" : "material", "color");
            fields.colour(
                    () -> model.value(colour),
                    value -> model.set(colour, value),
                    () -> model.prompt(colour, "default"));
        }
        if (allAre("Primitive")) {
            fields.form()
                    .row(
                            "Body",
                            fields.choice(
                                    "Body",
                                    BODY_TYPES,
                                    () -> model.common(entity -> PropertyEdits.get(entity, BODY_TYPE)
                                                    .asText("dynamic"))
                                            .orElse("Mixed"),
                                    type -> model.set(BODY_TYPE, new Str(type))));
        }
    }

    private String shape() {
        return model.common(
                        entity -> Optional.ofNullable(EngineClasses.of(entity).shapeOf(entity))
                                .map(spec -> spec.json().get("shape").asText(""))
                                .orElse(""))
                .orElse("Mixed");
    }

    /** Players share no shape field with the others, so a mix of them has none. */
    private boolean hasFields() {
        return allAre("Primitive", "Trigger") || allAre("Player");
    }

    private boolean allAre(String... classes) {
        List<String> names = List.of(classes);
        return model.entities().stream().allMatch(entity -> names.contains(entity.className()));
    }
}
