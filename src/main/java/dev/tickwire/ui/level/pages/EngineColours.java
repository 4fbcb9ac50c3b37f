package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Colours as levels hold them: numbers of the form 0xRRGGBB. */
public final class EngineColours {
    private EngineColours() {}

    /** The colour in an entity's config, wherever its class keeps that; null if it has none. */
    public static @Nullable Color inConfig(Obj config) {
        return Stream.of(
                        config.get("material"),
                        config.get("display"),
                        config.get("chassis").get("material"),
                        config)
                .map(holder -> holder.get("color"))
                .filter(Num.class::isInstance)
                .findFirst()
                .map(EngineColours::of)
                .orElse(null);
    }

    static @Nullable Color of(Value json) {
        int rgb = (int) json.asNumber(0);
        return json instanceof Num ? Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) : null;
    }

    static Value toJson(Color colour) {
        return Value.of((double) (Math.round(colour.getRed() * 255) << 16
                | Math.round(colour.getGreen() * 255) << 8
                | Math.round(colour.getBlue() * 255)));
    }
}
