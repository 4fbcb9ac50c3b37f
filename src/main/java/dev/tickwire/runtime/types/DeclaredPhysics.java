package dev.tickwire.runtime.types;

import dev.tickwire.model.Vec;
import org.jspecify.annotations.Nullable;

/** The {@code physics} of {@code tickwire.types.json}. What it leaves out is null, and {@code WorldSetup} fills that in. */
public record DeclaredPhysics(
        @Nullable BackEnd backEnd,
        @Nullable Vec gravity,
        @Nullable Double unitsPerMetre) {

    public static final DeclaredPhysics NONE = new DeclaredPhysics(null, null, null);
}
