package dev.tickwire.sim;

import static dev.tickwire.sim.NameKind.ENTITY;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Contacts;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.EntryKind.Keyed;
import dev.tickwire.sim.EntryKind.NameOf;
import dev.tickwire.sim.contact.Signal;
import org.jspecify.annotations.Nullable;

/** The steps that stand for what a real game's world did. They are written from a recording, and seldom by hand. */
public final class GameSteps {
    private GameSteps() {}

    /**
     * Makes its tick one of a real game: nothing moves, touches or finishes loading in it unless a step says so.
     *
     * @param milliseconds how long it lasts, before the time scale
     */
    @Keyed(key = "frame", title = "Play a frame of the game")
    public record Frame(@JsonProperty("frame") double milliseconds) implements Step {
        public Frame {
            if (milliseconds < 0) {
                throw new FormatException("frame", "expected 0 or more");
            }
        }

        /** {@link Simulation} has seen to it before any step. */
        @Override
        public void applyTo(SimulatedWorld world) {}

        @Override
        public String describe() {
            return "frame of " + Values.display(Value.of(milliseconds)) + " ms";
        }

        @Override
        public boolean isMotion() {
            return true;
        }
    }

    /** Fires an event that tells of a contact, and has the bus tell of that too. What left the world in an earlier tick begins none. */
    @Keyed(key = "contact", title = "Report a contact")
    public record Touch(
            @NameOf(ENTITY) String entity,
            @JsonProperty("contact") String event,
            @Override Value value) implements Step {
        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(entity, body -> {
                EntityClass.Event contact = Contacts.eventsOf(body.entity()).get(event);
                if (contact == null) {
                    throw new ScriptError(entity + " has no contact event \"" + event + "\"");
                }
                world.touch(new Signal(body.entity(), contact, carried()));
            });
        }

        @Override
        public String describe() {
            return "contact " + event + " of " + entity;
        }
    }

    /**
     * What is left out stays. Standing counts only with physics off.
     *
     * @param rotation as a level has it: radians about Z, or a quaternion
     */
    @Keyed(key = "pose", title = "Pose an entity")
    public record Stance(
            @JsonProperty("pose") @NameOf(ENTITY) String entity,
            Value rotation,
            @Nullable Boolean grounded,
            @Nullable Boolean facingBack)
            implements Step {
        public Stance {
            if (!rotation.isNull() && !(rotation instanceof Num) && !(rotation.get("w") instanceof Num)) {
                throw FormatException.expected("rotation", "radians, or a quaternion with x, y, z and w", rotation);
            }
        }

        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(entity, body -> {
                if (!rotation.isNull()) {
                    world.setRotation(body.entity(), Rotation.of(rotation));
                }
                body.airborne = grounded == null ? body.airborne : !grounded;
                body.physique.facingBack = facingBack == null ? body.physique.facingBack : facingBack;
            });
        }

        @Override
        public String describe() {
            return "pose " + entity;
        }

        @Override
        public boolean isMotion() {
            return true;
        }
    }

    /** An entity that the game's own code made. It has a place, but no shape and no behaviours. */
    @Keyed(key = "add", title = "Add an entity of the game's")
    public record Adopt(
            @JsonProperty("add") String name,
            @JsonProperty("class") String type) implements Step {
        @Override
        public void applyTo(SimulatedWorld world) {
            world.adopt(name, type);
        }

        @Override
        public String describe() {
            return "add " + name;
        }
    }

    /** Takes an entity out of the world, as the game's own code can, and disposes it unless it is kept. */
    @Keyed(key = "remove", title = "Remove an entity")
    public record Removal(
            @JsonProperty("remove") @NameOf(ENTITY) String entity,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean keep) implements Step {
        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(entity, body -> world.remove(body.entity(), !keep));
        }

        @Override
        public String describe() {
            return "remove " + entity;
        }
    }

    /** Puts an entity that was kept back into the world. */
    @Keyed(key = "restore", title = "Restore an entity")
    public record Comeback(
            @JsonProperty("restore") @NameOf(ENTITY) String entity) implements Step {
        @Override
        public void applyTo(SimulatedWorld world) {
            world.withBody(entity, body -> {
                if (body.entity().hasLeft() && !body.entity().isDisposed()) {
                    world.restore(body.entity());
                }
            });
        }

        @Override
        public String describe() {
            return "restore " + entity;
        }
    }

    /** Where among the steps of tick 0 the behaviours start. Those before it set the scene, and no blueprint hears of a change or removal. */
    @Keyed(key = "start", title = "Start the level")
    public record Outset(boolean start) implements Step {
        static final Outset HERE = new Outset(true);

        public Outset {
            if (!start) {
                throw new FormatException("start", "expected true");
            }
        }

        /** {@link Simulation} takes out the one that counts. */
        @Override
        public void applyTo(SimulatedWorld world) {
            throw new ScriptError("a level starts once, in tick 0");
        }

        @Override
        public String describe() {
            return "start";
        }
    }
}
