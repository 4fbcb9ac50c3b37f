package dev.tickwire.edit.level;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drafts entries of {@code tickwire.types.json} for the classes and node types that a level uses and nothing declares. */
public final class Declarations {
    /** The two tables of that file. */
    public enum Kind {
        CLASS("classes"),
        NODE_TYPE("nodes");

        private final String key;

        Kind(String key) {
            this.key = key;
        }
    }

    /** One entry, as that file holds it. */
    public record Entry(Kind kind, String name, Obj json) {
        public Obj writtenInto(Obj file) {
            return file.with(kind.key, file.get(kind.key).asObj().with(name, json));
        }

        /** The entry of that name in a file; an empty one if it has none. */
        public static Entry in(Obj file, Kind kind, String name) {
            return new Entry(kind, name, file.get(kind.key).get(name).asObj());
        }
    }

    private Declarations() {}

    /** The types file with this back end, in the version that has physics. */
    public static Obj withBackEnd(Obj file, BackEnd backEnd) {
        return file.with("version", GameTypes.VERSION)
                .with("physics", file.get("physics").asObj().with("backEnd", backEnd.label()));
    }

    /** Classes, then node types, each in the order of first use. */
    public static List<Entry> drafts(Content content, Catalog catalog) {
        List<Entry> drafts = new ArrayList<>();
        if (content instanceof Level level) {
            boolean threeD = Dimensions.isThreeD(level);
            level.entitiesAndTemplates().stream()
                    .filter(entity -> !entity.className().isEmpty()
                            && catalog.entityClass(entity.className()).origin() == Origin.ASSUMED)
                    .collect(Collectors.groupingBy(Entity::className, LinkedHashMap::new, Collectors.toList()))
                    .forEach((name, entities) -> drafts.add(classDraft(catalog, entities, level, threeD)));
        }
        drafts.addAll(new NodeTypeDrafts(content.asLevel(), catalog).entries());
        return drafts;
    }

    /** A class with events of its own is most often something that the player touches, so its first is drafted as that. */
    private static Entry classDraft(Catalog catalog, List<Entity> entities, Level level, boolean threeD) {
        EntityClass assumed = catalog.entityClass(entities.get(0).className());
        boolean hasPlayer =
                level.entities().stream().anyMatch(entity -> entity.className().equals(EngineClasses.PLAYER));
        Map<String, Value> events = new LinkedHashMap<>();
        for (Entity entity : entities) {
            for (String event : entity.events().keys()) {
                if (assumed.event(event) == null && !events.containsKey(event)) {
                    Obj draft = events.isEmpty() && hasPlayer
                            ? Obj.EMPTY
                                    .with("type", ValueType.ENTITY.label())
                                    .with("contact", "enter")
                                    .with("with", EngineClasses.PLAYER)
                            : Obj.EMPTY;
                    events.put(
                            event,
                            !draft.isEmpty() && removes(entity, event, level, catalog)
                                    ? draft.with("gives", "self")
                                    : draft);
                }
            }
        }
        ShapeKind usual = entities.get(0).config().has("dimensions")
                ? ShapeKind.BOX
                : events.isEmpty() || !hasPlayer ? null : threeD ? ShapeKind.SPHERE : ShapeKind.CIRCLE;
        ShapeKind own = ShapeKind.named(entities.get(0).shape());
        Obj shaped = PropertyEdits.withShape(
                        new Entity(Obj.EMPTY), own != null ? own : usual, WorldSetup.of(level, catalog, threeD))
                .json();
        return new Entry(Kind.CLASS, assumed.name(), shaped.withOptional("events", Obj.of(events)));
    }

    /** Whether the event's binding removes what it gives: a pick-up that does so means itself, not the player. */
    private static boolean removes(Entity entity, String event, Level level, Catalog catalog) {
        return Wrappers.members(entity, event, level).stream()
                .flatMap(member -> {
                    Blueprint graph = level.resolver().blueprint(Objects.requireNonNullElse(member.blueprint(), ""));
                    return graph != null ? graph.nodes().stream() : Stream.ofNullable(member.node());
                })
                .anyMatch(node -> catalog.nodeType(node.type()).removesIncoming());
    }
}
