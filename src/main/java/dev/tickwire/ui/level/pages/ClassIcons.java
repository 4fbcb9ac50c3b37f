package dev.tickwire.ui.level.pages;

import dev.tickwire.runtime.types.EngineClasses;
import org.kordamp.ikonli.feather.Feather;

/** The icon for each class of entity. */
public final class ClassIcons {
    private ClassIcons() {}

    public static Feather of(String className) {
        return switch (className) {
            case EngineClasses.PRIMITIVE -> Feather.SQUARE;
            case EngineClasses.TRIGGER -> Feather.MAXIMIZE;
            case EngineClasses.PLAYER -> Feather.USER;
            case "Sound" -> Feather.VOLUME_2;
            case "Environment" -> Feather.CLOUD;
            case "ParallaxLayer" -> Feather.IMAGE;
            case "Camera" -> Feather.VIDEO;
            case "Light" -> Feather.SUN;
            case "GgCar" -> Feather.TRUCK;
            case "MapGraph" -> Feather.MAP;
            case "Glb" -> Feather.BOX;
            default -> Feather.HEXAGON;
        };
    }
}
