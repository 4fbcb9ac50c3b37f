package dev.tickwire.model.shape;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A shape as the engine's loader sees it: {@code shape} and the keys of its size, in one object. */
public record ShapeSpec(Obj json) {
    /** What is wrong with a shape, and under which of its keys. */
    public record Fault(String key, String reason) {}

    private static final Obj PLAYER = Obj.EMPTY.with("radius", 0.4).with("centersDistance", 1.0);

    /**
     * The shape of an entity, or null if its class has none.
     *
     * @param look for a class of the game's, its declared {@code shape} and {@code config}, which the entity's own override
     */
    public static @Nullable ShapeSpec of(Entity entity, Obj look) {
        Obj config = entity.config();
        Obj own =
                entity.json().has("shape") ? config.with("shape", entity.json().get("shape")) : config;
        return switch (entity.className()) {
            case "Primitive" -> new ShapeSpec(own);
            case "Trigger" -> new ShapeSpec(own.get("shape").isNull() ? own.with("shape", "BOX") : own);
            case "Player" -> new ShapeSpec(overlay(PLAYER, config).with("shape", "CAPSULE"));
            case "GgCar" -> new ShapeSpec(config.get("chassis").asObj().with("shape", "BOX"));
            default -> {
                Obj merged = overlay(look.get("config").asObj().with("shape", look.get("shape")), own);
                yield merged.get("shape").isNull() ? null : new ShapeSpec(merged);
            }
        };
    }

    /** Whether it is the engine, and not the game's code, that builds this entity's shape. */
    public static boolean isBuiltByEngine(Entity entity) {
        return List.of("Primitive", "Trigger", "Player", "GgCar").contains(entity.className());
    }

    private static Obj overlay(Obj defaults, Obj own) {
        Map<String, Value> members = defaults.toMap();
        own.forEach(members::put);
        return Obj.of(members);
    }

    public @Nullable ShapeKind kind() {
        return ShapeKind.named(json.get("shape").asText());
    }

    /** The parts of a compound; none for any other shape. */
    public List<ShapeSpec> children() {
        List<ShapeSpec> children = new ArrayList<>();
        if (kind() == ShapeKind.COMPOUND) {
            json.get("children").items().forEach(child -> children.add(new ShapeSpec(child.asObj())));
        }
        return children;
    }

    /** Why the engine could not build it, or null if it can. */
    public @Nullable Fault fault() {
        ShapeKind kind = kind();
        if (kind == null) {
            Value name = json.get("shape");
            String hint = name.asText("").equals("SQUARE") ? "; it is now called BOX" : "";
            return new Fault(
                    "shape",
                    name.isNull() ? "it has no shape" : "its shape \"" + Values.display(name) + "\" is unknown" + hint);
        }
        for (String key : kind.sizeKeys()) {
            boolean elliptic =
                    kind == ShapeKind.CYLINDER && key.equals("radius") && json.has("radiusX") && json.has("radiusY");
            if (json.get(key).isNull() && !elliptic) {
                return new Fault(key, "its " + kind.name() + " has no " + key);
            }
        }
        List<ShapeSpec> children = children();
        for (int i = 0; i < children.size(); i++) {
            Fault fault = children.get(i).fault();
            if (fault != null) {
                return new Fault("children", "in children[" + i + "], " + fault.reason());
            }
        }
        return null;
    }

    /** A shape in this one that the engine's 2D or 3D loader does not have, or null. */
    public @Nullable ShapeKind foreignTo(boolean threeD) {
        ShapeKind kind = kind();
        if (kind != null && !kind.existsIn(threeD)) {
            return kind;
        }
        for (ShapeSpec child : children()) {
            ShapeKind foreign = child.foreignTo(threeD);
            if (foreign != null) {
                return foreign;
            }
        }
        return null;
    }
}
