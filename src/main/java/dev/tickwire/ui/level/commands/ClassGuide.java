package dev.tickwire.ui.level.commands;

import dev.tickwire.runtime.types.EngineClasses;
import org.kordamp.ikonli.feather.Feather;

/** How the editor presents a class of entity: its icon, and what it is for. */
public record ClassGuide(Feather icon, String purpose) {
    public static ClassGuide of(String className) {
        return switch (className) {
            case EngineClasses.PRIMITIVE -> new ClassGuide(Feather.SQUARE, "a solid shape: a wall, a door, a crate");
            case EngineClasses.TRIGGER -> new ClassGuide(Feather.MAXIMIZE, "an area that notices who enters");
            case EngineClasses.PLAYER -> new ClassGuide(Feather.USER, "a character that the keys steer");
            case "Sound" -> new ClassGuide(Feather.VOLUME_2, "a sound or a piece of music");
            case "Environment" -> new ClassGuide(Feather.CLOUD, "the scene's background");
            case "ParallaxLayer" -> new ClassGuide(Feather.IMAGE, "a picture that scrolls with the view (2D)");
            case "Camera" -> new ClassGuide(Feather.VIDEO, "a point of view (3D)");
            case "Light" -> new ClassGuide(Feather.SUN, "a light source (3D)");
            case "Glb" -> new ClassGuide(Feather.BOX, "a model from a .glb file (3D)");
            case "GgCar" -> new ClassGuide(Feather.TRUCK, "a car that can be driven (3D)");
            case "MapGraph" -> new ClassGuide(Feather.MAP, "a large map, loaded piece by piece (3D)");
            default -> new ClassGuide(Feather.HEXAGON, "your game's");
        };
    }
}
