package dev.tickwire.sim;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.SavedRun;
import dev.tickwire.sim.contact.ContactFinder;
import dev.tickwire.sim.physics.Physics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A simulation between two ticks, as plain, immutable data: its {@link SavedRun run}, and the scene around that.
 *
 *
 * @param bodies one for each entity that the run knows, in their order
 * @param forces by the names of the entities that they push in the next tick
 * @param physics null with physics off
 */
public record SavedScene(
        SavedRun run,
        List<SavedBody> bodies,

        List<Map.Entry<String, Vec>> forces,
        List<Rays.Ray> rays,
        Network.SavedNetwork network,
        ContactFinder.SavedContacts contacts,
        Physics.@Nullable SavedPhysics physics) {

    record SavedBody(Vec position, Rotation rotation, Vec velocity, Vec spin, boolean facingBack) {}
}
