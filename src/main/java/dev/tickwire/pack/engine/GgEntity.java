package dev.tickwire.pack.engine;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The engine's {@code IEntity}. */
public interface GgEntity extends JSObject {
    @JSProperty
    String getName();

    @JSProperty
    GgEntity[] getChildren();

    /** Null at the top. */
    @JSProperty
    @Nullable
    GgEntity getParent();

    void addChildren(GgEntity child);

    void removeChildren(GgEntity[] children);

    default boolean isInWorld() {
        return Js.isTruthy(Js.get(this, "world"));
    }
}
