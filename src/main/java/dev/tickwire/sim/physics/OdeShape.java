package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import java.util.HashMap;
import java.util.Map;
import org.ode4j.ode.DMass;
import org.ode4j.ode.OdeHelper;

/** A 3D body's shape and mass as ode4j has them. Of a large fixed mesh, only the faces that are touched are ever made. */
final class OdeShape {
    final Shape form;

    /** About its centre. */
    final DMass mass = OdeHelper.createMass();

    /** Its centre of mass, from its position. */
    final Vec centre;

    private final Map<Integer, OdePart> parts = new HashMap<>();

    OdeShape(Rigid body) {
        form = body.form();
        if (!body.collider.isPushable()) {
            centre = Vec.ZERO;
            return;
        }
        for (int i = 0; i < form.parts().size(); i++) {
            OdePart part = part(i);
            part.mass().rotate(OdePart.toOde(part.frame()));
            part.mass().translate(OdePart.toOde(part.frame().origin()));
            mass.add(part.mass());
        }
        if (!Double.isFinite(
                mass.getI().get00() + mass.getI().get11() + mass.getI().get22())) {
            // It is so large that its inertia overflows, which ode4j refuses.
            mass.setSphere(1, 1);
        }
        centre = OdeTouches.toVec(mass.getC());
        mass.translate(OdePart.toOde(centre.times(-1)));
        mass.adjust(body.collider.physique.options.mass());
    }

    OdePart part(int index) {
        return parts.computeIfAbsent(index, unused -> OdePart.of(form.parts().get(index)));
    }
}
