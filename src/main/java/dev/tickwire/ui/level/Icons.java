package dev.tickwire.ui.level;

import dev.tickwire.model.Level;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The icons of a level's parts. */
final class Icons {
    private Icons() {}

    static Feather ofClass(String className) {
        return switch (className) {
            case "Primitive" -> Feather.SQUARE;
            case "Trigger" -> Feather.MAXIMIZE;
            case "Player" -> Feather.USER;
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

    static @Nullable Feather of(Row row, Level level) {
        return switch (row.kind()) {
            case LEVEL -> Feather.LAYERS;
            case SECTION -> null;
            case BLUEPRINT -> Feather.SHARE_2;
            case VARIABLE -> Feather.HASH;
            case TEMPLATE -> Feather.COPY;
            case ENTITY ->
                ofClass(
                        row.index() < level.entities().size()
                                ? level.entities().get(row.index()).className()
                                : "");
        };
    }
}
