package dev.tickwire.runtime.nodes;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.runtime.types.Warning;
import java.util.List;

/** The engine's own two node types, as the simulator runs them. In the game, the engine's run in their place. */
final class StockNodes {

    private static final List<String> SOUND_SETTINGS =
            List.of("clip", "volume", "playbackRate", "spatial", "bus", "priority");

    private StockNodes() {}

    static void defineAll(Section nodes) {
        nodes.define(
                        "RemoveEntity",
                        "Removes the incoming entity at once, children too. It takes only a real entity: not a name, and not a collision record.")
                .does(Trait.REMOVES)
                .does(Trait.DISPOSES, "dispose")
                .origin(Origin.ENGINE)
                .trigger("entity", ValueType.ENTITY, StockNodes::remove)
                .setting(Setting.flag(
                                "dispose", false, "Also dispose it, which cuts the links of its behaviours at once.")
                        .asFixed());
        nodes.define("PlaySound", "Plays a sound. The simulator notes it in the log.")
                .origin(Origin.ENGINE)
                .trigger("trigger", ValueType.ANY, StockNodes::play)
                .requires("clip", "a file", settings -> settings.has("clip") || settings.has("impactClips"))
                .setting(Setting.of("clip", ValueType.TEXT, "The sound's file.").asFixed())
                .setting(Setting.of("volume", ValueType.NUMBER, "From 0 to 1.").asFixed())
                .setting(Setting.of("playbackRate", ValueType.NUMBER, "1 is the recorded speed.")
                        .asFixed())
                .setting(Setting.flag("spatial", true, "Play it from a place in the world.")
                        .asFixed())
                .setting(Setting.text("bus", "sfx", "The audio bus.").asFixed())
                .setting(Setting.number("priority", 0, "Which sounds are kept when too many play.")
                        .asFixed())
                .setting(Setting.of("position", ValueType.VECTOR, "Where it plays.")
                        .whileUnset("at the incoming value's position")
                        .asFixed())
                .setting(Setting.of(
                                "impactClips",
                                ValueType.LIST,
                                "Tiers of {minImpulse, clip, volume, playbackRate}. For a collision, the highest not above its impulse plays.")
                        .asFixed());
    }

    private static void remove(LiveNode node, Value value) {
        if (!(value instanceof EntityRef reference)) {
            node.run()
                    .warnOnce(new Warning(
                            "remove-entity-not-an-entity",
                            node + " got a value that is not an entity, and did nothing"));
            return;
        }
        LiveEntity entity = node.run().entities().find(reference.name());
        if (entity != null) {
            node.run().entities().requireRemovable(entity);
            node.run().world().remove(entity, Values.isTruthy(node.get("dispose", value)));
        }
    }

    private static void play(LiveNode node, Value value) {
        Value tier = tierFor(value.get("impulse"), node.get("impactClips", value));
        Obj sound = Obj.EMPTY;
        for (String setting : SOUND_SETTINGS) {
            Value chosen = tier.get(setting).isNull() ? node.get(setting, value) : tier.get(setting);
            sound = chosen.isNull() ? sound : sound.with(setting, chosen);
        }
        if (!Values.isTruthy(sound.get("clip"))) {
            node.run().warnOnce(new Warning("play-sound-no-clip", node + " has no clip to play"));
            return;
        }
        Value position = node.has("position") ? node.get("position", value) : positionOf(node, value);
        node.report(new Trace.SoundPlayed(node, position.isNull() ? sound : sound.with("position", position)));
    }

    private static Value positionOf(LiveNode node, Value value) {
        return value instanceof EntityRef entity && node.run().entities().find(entity.name()) != null
                ? node.context(value).property(entity.name(), "position")
                : value.get("position");
    }

    private static Value tierFor(Value impulse, Value tiers) {
        Value best = Null.NULL;
        for (Value tier : tiers.items()) {
            double least = tier.get("minImpulse").asNumber(Double.NaN);
            if (least <= impulse.asNumber(Double.NaN)
                    && least > best.get("minImpulse").asNumber(Double.NEGATIVE_INFINITY)) {
                best = tier;
            }
        }
        return best;
    }
}
