package dev.tickwire.edit.level;

import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What new entities and shapes start as: a metre across, or 40 pixels in a level that is in pixels. */
public final class NewEntities {
    private static final double PIXELS = 40;

    private NewEntities() {}

    /** An entity that the engine loads as it is, unless its class needs files or settings of the game's. */
    public static Entity of(String className, String name, Vec position, WorldSetup world) {
        boolean threeD = world.threeD();
        Obj json = Entity.of(className).json();
        json = className.equals(EngineClasses.PRIMITIVE) ? json.with("shape", ShapeKind.BOX.name()) : json;
        Obj box = size(ShapeKind.BOX, world);
        Obj config = switch (className) {
            case EngineClasses.PRIMITIVE -> box.with("body", Obj.EMPTY.with("bodyType", "static"));
            case EngineClasses.TRIGGER -> box;
            case EngineClasses.PLAYER -> world.isInPixels() ? PixelPlayer.completed(Obj.EMPTY, world) : Obj.EMPTY;
            case "GgCar" -> Obj.of("chassis", box);
            case "Light" -> Obj.EMPTY.with("type", "POINT");
            default -> Obj.EMPTY;
        };
        return new Entity(json.with("name", name).with("position", position.toJson(threeD))).withConfig(config);
    }

    /** The first place along the X axis where no entity stands, for one that is added without pointing at a place. */
    public static Vec freePlace(Level level, WorldSetup world) {
        Set<Vec> taken = level.entities().stream().map(Entity::position).collect(Collectors.toSet());
        Vec stride = new Vec(2 * unit(world), 0, 0);
        Vec place = Vec.ZERO;
        while (taken.contains(place)) {
            place = place.plus(stride);
        }
        return place;
    }

    /** How far a copy stands from its original, so that both can be seen. */
    public static Vec copyOffset(WorldSetup world) {
        return new Vec(1, 1, 0).times(unit(world));
    }

    private static double unit(WorldSetup world) {
        return world.isInPixels() ? PIXELS : 1;
    }

    /** The keys that give a shape its size. */
    public static Obj size(ShapeKind kind, WorldSetup world) {
        boolean threeD = world.threeD();
        double unit = unit(world);
        Obj size = Obj.EMPTY;
        for (String key : kind.sizeKeys()) {
            size = size.with(
                    key,
                    switch (key) {
                        case "dimensions" -> new Vec(unit, unit, unit).toJson(threeD);
                        case "radius" -> Value.of(unit / 2);
                        case "vertices" ->
                            Arr.of(corners(threeD), corner -> corner.times(unit).toJson(threeD));
                        case "faces" -> Json.parse("[[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]]");
                        case "children" -> Arr.of(size(ShapeKind.BOX, world).with("shape", ShapeKind.BOX.name()));
                        default -> Value.of(unit);
                    });
        }
        return size;
    }

    private static List<Vec> corners(boolean threeD) {
        return List.of(Vec.ZERO, Frame.IDENTITY.x(), Frame.IDENTITY.y(), Frame.IDENTITY.z())
                .subList(0, threeD ? 4 : 3);
    }
}
