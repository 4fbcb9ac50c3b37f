package dev.tickwire.runtime;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.ClassTrait;

/**
 * How an entity looks and sounds.
 *
 * @param tint as 0xRRGGBB
 * @param animation the one that a node last started; empty for none
 * @param playing whether its sound has been started and not stopped. A run does not know when a clip ends
 */
public record Look(boolean visible, int tint, double opacity, String animation, boolean playing, double volume) {

    public static final int WHITE = 0xffffff;
    public static final Look PLAIN = new Look(true, WHITE, 1, "", false, 1);

    /** As the level gives it. */
    public static Look of(EntityPlan plan) {
        Obj config = plan.spec().config();
        return plan.type().has(ClassTrait.SOUNDS)
                ? PLAIN.withPlaying(config.get("autoplay").asBool(true))
                        .withVolume(config.get("volume").asNumber(1))
                : PLAIN;
    }

    /** Reads {@code #rrggbb} or {@code #rgb}; negative for any other text. */
    public static int colourIn(String text) {
        int digits = text.length() - 1;
        int colour = text.startsWith("#") && (digits == 3 || digits == 6) ? 0 : -1;
        for (int i = 0; i < 6 && colour >= 0; i++) {
            colour = colour << 4
                    | Math.max(
                            "0123456789abcdef".indexOf(text.charAt(1 + i * digits / 6)),
                            "0123456789ABCDEF".indexOf(text.charAt(1 + i * digits / 6)));
        }
        return colour;
    }

    public static String textOf(int colour) {
        return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
    }

    /** As the trace and expectations have it. */
    public Obj toJson() {
        return Obj.EMPTY
                .with("visible", Value.of(visible))
                .with("tint", textOf(tint))
                .with("opacity", opacity)
                .with("animation", animation)
                .with("playing", Value.of(playing))
                .with("volume", volume);
    }

    Look withVisible(boolean changed) {
        return new Look(changed, tint, opacity, animation, playing, volume);
    }

    Look withTint(int changed) {
        return new Look(visible, changed, opacity, animation, playing, volume);
    }

    Look withOpacity(double changed) {
        return new Look(visible, tint, changed, animation, playing, volume);
    }

    Look withAnimation(String changed) {
        return new Look(visible, tint, opacity, changed, playing, volume);
    }

    Look withPlaying(boolean changed) {
        return new Look(visible, tint, opacity, animation, changed, volume);
    }

    Look withVolume(double changed) {
        return new Look(visible, tint, opacity, animation, playing, changed);
    }
}
