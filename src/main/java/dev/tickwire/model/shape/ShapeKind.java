package dev.tickwire.model.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes that the engine knows, each with the config keys that give its size. */
public enum ShapeKind {
    BOX(true, true, "dimensions"),
    CIRCLE(true, false, "radius"),
    SPHERE(false, true, "radius"),
    CAPSULE(true, true, "radius", "centersDistance"),
    CYLINDER(false, true, "radius", "height"),
    CONE(false, true, "radius", "height"),
    PLANE(false, true, ""),
    CONVEX_HULL(true, true, "vertices"),
    POLYGON(true, false, "vertices"),
    MESH(false, true, "vertices", "faces"),
    COMPOUND(true, true, "children");

    private final boolean inTwoD;
    private final boolean inThreeD;
    private final String firstKey;
    private final String secondKey;

    ShapeKind(boolean inTwoD, boolean inThreeD, String key) {
        this(inTwoD, inThreeD, key, "");
    }

    ShapeKind(boolean inTwoD, boolean inThreeD, String firstKey, String secondKey) {
        this.inTwoD = inTwoD;
        this.inThreeD = inThreeD;
        this.firstKey = firstKey;
        this.secondKey = secondKey;
    }

    public static @Nullable ShapeKind named(@Nullable String name) {
        for (ShapeKind kind : values()) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        return null;
    }

    public boolean existsIn(boolean threeD) {
        return threeD ? inThreeD : inTwoD;
    }

    public List<String> sizeKeys() {
        return firstKey.isEmpty() ? List.of() : secondKey.isEmpty() ? List.of(firstKey) : List.of(firstKey, secondKey);
    }
}
