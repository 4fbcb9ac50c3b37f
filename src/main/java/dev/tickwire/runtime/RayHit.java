package dev.tickwire.runtime;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;

/**
 * The first thing in the way of a ray.
 *
 * @param entity null, as a value, for a body of the game's that belongs to no entity
 * @param normal out of the surface; zero if the ray began inside it
 */
public record RayHit(Value entity, Vec position, Vec normal) {}
