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
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What new entities and shapes start as: about a metre across in 3D, and 40 pixels in 2D. */
public final class NewEntities {
    private static final double PIXELS = 40;

    private NewEntities() {}

    /** An entity that the engine loads as it is, unless its class needs files or settings of the game's. */
    public static Entity of(String className, String name, Vec position, WorldSetup world) {
        boolean threeD = world.threeD();
        Obj json = Entity.of(className).json();
        json = className.equals(EngineClasses.PRIMITIVE) ? json.with("shape", ShapeKind.BOX.name()) : json;
        Obj box = size(ShapeKind.BOX, threeD, world.isInPixels() ? PIXELS : 1);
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
    public static Vec freePlace(Level level) {
        Set<Vec> taken = level.entities().stream().map(Entity::position).collect(Collectors.toSet());
        Vec stride = new Vec(2 * unit(Dimensions.isThreeD(level)), 0, 0);
        Vec place = Vec.ZERO;
        while (taken.contains(place)) {
            place = place.plus(stride);
        }
        return place;
    }

    /** How far a copy stands from its original, so that both can be seen. */
    public static Vec copyOffset(boolean threeD) {
        return new Vec(1, 1, 0).times(unit(threeD));
    }

    private static double unit(boolean threeD) {
        return threeD ? 1 : PIXELS;
    }

    /** The keys that give a shape its size. */
    public static Obj size(ShapeKind kind, boolean threeD) {
        return size(kind, threeD, unit(threeD));
    }

    private static Obj size(ShapeKind kind, boolean threeD, double unit) {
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
                        case "children" -> Arr.of(size(ShapeKind.BOX, threeD).with("shape", ShapeKind.BOX.name()));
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
