package dev.tickwire.pack;

import dev.tickwire.model.Opaque;
import dev.tickwire.pack.engine.Js;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A value of the game's that is neither JSON nor an entity. */
final class GameValue implements Opaque {
    final JSObject original;

    GameValue(JSObject original) {
        this.original = original;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameValue that && Js.same(original, that.original);
    }

    /** JavaScript has no identity hash, and nothing looks values up by one. */
    @Override
    public int hashCode() {
        return 0;
    }
}
