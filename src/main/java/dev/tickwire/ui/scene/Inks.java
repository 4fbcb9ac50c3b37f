package dev.tickwire.ui.scene;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * The scene's colours. Each is the fill of an unseen swatch, {@code .scene-grid} for {@code GRID}, so that the
 * stylesheet sets it.
 */
final class Inks extends Group {
    enum Ink {
        GRID,
        AXIS,
        SOLID,
        EDGE,
        TRIGGER,
        PLAYER,
        MARKER,
        LABEL,
        HALO,
        SELECTION,
        HOVER
    }

    private final Map<Ink, Rectangle> swatches = new EnumMap<>(Ink.class);

    Inks(Runnable onChange) {
        setManaged(false);
        for (Ink ink : Ink.values()) {
            Rectangle swatch = new Rectangle();
            swatch.getStyleClass().add("scene-" + ink.name().toLowerCase(Locale.ROOT));
            swatch.fillProperty().addListener((property, old, now) -> onChange.run());
            swatches.put(ink, swatch);
            getChildren().add(swatch);
        }
    }

    Color of(Ink ink) {
        return (Color) Objects.requireNonNull(swatches.get(ink)).getFill();
    }
}
