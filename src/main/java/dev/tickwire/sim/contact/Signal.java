package dev.tickwire.sim.contact;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.EntityClass;

/** One firing of an entity's observable, by which the engine tells of a contact. */
public record Signal(LiveEntity entity, EntityClass.Event event, Value value) {}
