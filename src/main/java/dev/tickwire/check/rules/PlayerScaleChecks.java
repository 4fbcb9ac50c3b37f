package dev.tickwire.check.rules;

import dev.tickwire.check.Code;
import dev.tickwire.check.analysis.BuiltEntity;
import dev.tickwire.check.analysis.BuiltLevel;
import dev.tickwire.edit.level.PixelPlayer;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.ClassTrait;
import java.util.List;

/** A Player that keeps the engine's defaults, which are metres, in a level that is in pixels. */
final class PlayerScaleChecks {

    private PlayerScaleChecks() {}

    static void check(BuiltLevel level) {
        List<BuiltEntity> players = level.entities.stream()
                .filter(entity -> entity.type().has(ClassTrait.STEERED))
                .toList();
        if (players.isEmpty() || !tellsItsUnit(level)) {
            return;
        }
        WorldSetup world = WorldSetup.of(level.content.asLevel(), level.catalog);
        for (BuiltEntity player : players) {
            Obj config = player.json().config();
            List<String> unset = PixelPlayer.leftInMetres(config, world);
            if (!unset.isEmpty()) {
                String message = player + " has no " + String.join(", ", unset)
                        + ". The engine's defaults are meant for metres, and are far too small in this level's pixels.";
                Obj mended = player.json()
                        .withConfig(PixelPlayer.completed(config, world))
                        .json();
                player.location()
                        .report(
                                Code.PLAYER_IN_METRES,
                                message,
                                player.location().replace("Set values in pixels", mended));
            }
        }
    }

    /** A level that has no size at all is only assumed to be in pixels. */
    private static boolean tellsItsUnit(BuiltLevel level) {
        return level.catalog.game().physics().unitsPerMetre() != null
                || level.entities.stream().anyMatch(PlayerScaleChecks::hasSize);
    }

    private static boolean hasSize(BuiltEntity entity) {
        ShapeSpec shape = entity.type().shapeOf(entity.json());
        return entity.type().has(ClassTrait.STEERED)
                ? entity.json().config().has("radius")
                : shape != null && shape.fault() == null;
    }
}
