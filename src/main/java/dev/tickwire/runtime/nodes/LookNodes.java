package dev.tickwire.runtime.nodes;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.Looks.Channel;
import dev.tickwire.runtime.Looks.Playback;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.Ability;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Nodes about how entities look and sound. */
final class LookNodes {

    private static final Setting FADE = Setting.amount("seconds", 0, "How long it fades. With 0, at once.");
    private static final Setting BLEND =
            Setting.amount("blend", 0.2, "The seconds in which a 3D model goes over from the animation before.");
    private static final String COLOUR = "a colour such as #ff8800";

    /** Does it to the target, and gives the order as the trace tells it. */
    private interface Order {
        Obj give(LiveNode node, LiveEntity target, Value value);
    }

    private LookNodes() {}

    static void defineAll(Section nodes) {
        onTarget(
                        nodes.define(
                                "SetVisible",
                                "Shows or hides an entity. A hidden one still moves, collides and runs its behaviours."),
                        Trait.HIDES,
                        (node, target, value) -> {
                            boolean visible = node.flag("visible", value);
                            setVisible(node.run(), target, visible, node.flag("children", value));
                            return Obj.of("visible", Value.of(visible));
                        })
                .keyParameter(Setting.flag("visible", true, "Whether it can be seen."))
                .setting(Setting.flag("children", true, "Do the same to its children, and theirs."));

        onTarget(
                        nodes.define(
                                "SetTint",
                                "Multiplies the colours of a 2D entity by a colour. White leaves them as they are."),
                        Trait.COLOURS,
                        (node, target, value) -> {
                            String text = node.text("tint", value);
                            if (Look.colourIn(text) < 0) {
                                throw ScriptError.expected("tint", COLOUR, new Str(text));
                            }
                            return fade(node, target, Channel.TINT, Look.colourIn(text), value)
                                    .with("tint", Look.textOf(Look.colourIn(text)));
                        })
                .keyParameter(Setting.colour("tint", "As #rrggbb."))
                .requires(
                        "tint",
                        COLOUR,
                        settings -> Look.colourIn(settings.get("tint").asText("#fff")) >= 0)
                .parameter(FADE);

        onTarget(
                        nodes.define("SetOpacity", "Makes a 2D entity more or less see-through."),
                        Trait.COLOURS,
                        (node, target, value) -> {
                            double opacity = Math.max(0, Math.min(1, node.number("opacity", value)));
                            return fade(node, target, Channel.OPACITY, opacity, value)
                                    .with("opacity", opacity);
                        })
                .keyParameter(Setting.orIncoming("opacity", ValueType.NUMBER, "From 0, unseen, to 1."))
                .requires(
                        "opacity",
                        "from 0 to 1",
                        settings -> Math.abs(settings.get("opacity").asNumber(1) - 0.5) <= 0.5)
                .parameter(FADE);

        onTarget(
                        nodes.define(
                                "PlayAnimation",
                                "Plays one of the animations of an entity's model or sprite. A loop that is playing already goes on; any other starts afresh."),
                        Trait.ANIMATES,
                        (node, target, value) -> {
                            String name = node.text("animation", value);
                            node.run()
                                    .looks()
                                    .animate(
                                            target,
                                            name,
                                            node.flag("loop", value),
                                            node.number("speed", value),
                                            node.number("blend", value));
                            return Obj.EMPTY.with("animation", name);
                        })
                .keyParameter(Setting.of("animation", ValueType.TEXT, "Its name in the model or atlas.")
                        .asRequired())
                .setting(Setting.flag("loop", true, "Repeat it, rather than hold its last frame."))
                .parameter(Setting.amount("speed", 1, "1 is the speed that it was made with."))
                .setting(BLEND);

        onTarget(
                        nodes.define("StopAnimation", "Stops an entity's animation."),
                        Trait.ANIMATES,
                        (node, target, value) -> {
                            node.run().looks().animate(target, "", false, 1, node.number("blend", value));
                            return Obj.EMPTY.with("animation", "");
                        })
                .setting(BLEND);

        onTarget(
                        nodes.define(
                                "StartSound",
                                "Plays a Sound entity, from where it was paused or else from its beginning."),
                        Trait.SOUNDS,
                        (node, target, value) -> {
                            node.run()
                                    .looks()
                                    .start(target, node.number("seconds", value), node.flag("restart", value));
                            return timed(node, value).with("playing", Bool.TRUE);
                        })
                .parameter(FADE)
                .setting(Setting.flag("restart", false, "Go back to the beginning, even if it is playing."));

        onTarget(
                        nodes.define(
                                "StopSound",
                                "Stops a Sound entity, or fades it out and then stops it. It keeps its volume for the next start."),
                        Trait.SOUNDS,
                        (node, target, value) -> {
                            node.run()
                                    .looks()
                                    .stop(
                                            target,
                                            node.number("seconds", value),
                                            node.flag("pause", value) ? Playback.PAUSE : Playback.STOP);
                            return timed(node, value).with("playing", Bool.FALSE);
                        })
                .parameter(FADE)
                .setting(Setting.flag("pause", false, "Keep its place, for StartSound to go on from."));

        onTarget(
                        nodes.define("FadeSound", "Takes a Sound entity to another volume."),
                        Trait.SOUNDS,
                        (node, target, value) -> {
                            double volume = node.number("volume", value);
                            return fade(node, target, Channel.VOLUME, volume, value)
                                    .with("volume", volume);
                        })
                .parameter(Setting.amount("volume", 1, "0 is silent, and 1 is as recorded."))
                .parameter(FADE.withFallback(Value.of(1)));
    }

    private static NodeType.Builder onTarget(NodeType.Builder type, Trait trait, Order order) {
        return type.does(trait, "target")
                .action((node, value) -> {
                    LiveEntity target = node.entity("target", value);
                    String lack = lackOf(node.run(), target, Objects.requireNonNull(Ability.neededBy(trait)));
                    if (lack != null) {
                        throw new ScriptError(target.name() + " " + lack);
                    }
                    node.report(new Trace.Presented(
                            node, trait == Trait.SOUNDS ? "audio" : "look", target, order.give(node, target, value)));
                })
                .parameter(EntityNodes.TARGET);
    }

    private static @Nullable String lackOf(LevelRun run, LiveEntity entity, Ability ability) {
        if (entity.plan().isLevel() || entity.isDisposed()) {
            return entity.isDisposed() ? "is disposed" : "is the level itself; set the target";
        }
        return ability.lackOf(
                entity.plan().type(), entity.plan().spec(), run.program().threeD());
    }

    private static void setVisible(LevelRun run, LiveEntity entity, boolean visible, boolean withChildren) {
        run.looks().setVisible(entity, visible);
        if (withChildren) {
            setChildrenVisible(run, entity, visible);
        }
    }

    private static void setChildrenVisible(LevelRun run, LiveEntity parent, boolean visible) {
        for (String name : run.hierarchy().childrenOf(parent.name())) {
            LiveEntity child = run.entities().find(name);
            if (child != null) {
                if (lackOf(run, child, Ability.VISIBILITY) == null) {
                    run.attempt("showing or hiding " + name, () -> run.looks().setVisible(child, visible));
                }
                setChildrenVisible(run, child, visible);
            }
        }
    }

    private static Obj fade(LiveNode node, LiveEntity target, Channel channel, double to, Value value) {
        node.run().looks().fade(target, channel, to, node.number("seconds", value));
        return timed(node, value);
    }

    /** The start of an order for the trace, with its seconds if it has any. */
    static Obj timed(LiveNode node, Value value) {
        double seconds = node.number("seconds", value);
        return seconds == 0 ? Obj.EMPTY : Obj.EMPTY.with("seconds", seconds);
    }
}
