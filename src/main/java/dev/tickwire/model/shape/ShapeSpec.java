package dev.tickwire.model.shape;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape as the engine's loader sees it: {@code shape} and the keys of its size, in one object.
 *
 * @param offset where its centre is, from the entity's position
 */
public record ShapeSpec(Obj json, Vec offset) {
    public ShapeSpec(Obj json) {
        this(json, Vec.ZERO);
    }

    /** What is wrong with a shape, and under which of its keys. */
    public record Fault(String key, String reason) {}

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
