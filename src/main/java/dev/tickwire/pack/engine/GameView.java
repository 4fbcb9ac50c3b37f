package dev.tickwire.pack.engine;

import dev.tickwire.model.Vec;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;

/** The camera of a world's first renderer, and the speed of its clock. With no renderer, as on a server, the camera is left out. */
public final class GameView {

    private final JSObject module;
    private final JSObject world;
    private final Loan position = new Loan("position");
    private final Loan rotation = new Loan("rotation");
    private final Loan zoom = new Loan("zoom");
    private final Loan fieldOfView = new Loan("fov");
    private final Loan shaken = new Loan("position");
    private final Loan timeScale = new Loan("timeScale");

    private double timeFactor = 1;

    GameView(JSObject module, JSObject world) {
        this.module = module;
        this.world = world;
    }

    public void follow(Vec focus, Vec offset) {
        JSObject camera = camera();
        if (Js.isNothing(camera)) {
            return;
        }
        JSObject eye = pointFor(camera, focus.plus(offset));
        position.set(camera, own -> eye);
        if (Js.has(eye, "z")) {
            // From straight above, the engine would turn the picture a quarter round.
            Vec from = offset.x() == 0 && offset.y() == 0
                    ? new Vec(0, -Math.abs(offset.z()) / 10_000, offset.z())
                    : offset;
            rotation.set(camera, own -> lookAt(module, pointFor(camera, from), pointFor(camera, Vec.ZERO)));
        }
    }

    public void release() {
        position.giveBack();
        rotation.giveBack();
    }

    public void zoom(double factor) {
        JSObject camera = factor == 1 ? Js.nothing() : camera();
        if (Js.isNothing(camera)) {
            zoom.giveBack();
            fieldOfView.giveBack();
        } else if (Js.isTruthy(Js.get(camera, "fov"))) {
            fieldOfView.set(camera, own -> JSNumber.valueOf(narrowed(Js.number(own), factor)));
        } else if (Js.has(camera, "zoom")) {
            zoom.set(camera, own -> JSNumber.valueOf(Js.number(own) * factor));
        }
    }

    /** For one drawing: a controller that eases the camera along must not see it. */
    public void shake(Vec by) {
        JSObject camera = by.length() == 0 ? Js.nothing() : camera();
        if (!Js.isNothing(camera)) {
            JSObject thrown = pointFor(
                    camera, new JsVectors(false).read(camera, "position").plus(by));
            shaken.set(camera, own -> thrown);
        }
    }

    public void steady() {
        shaken.giveBack();
    }

    /** On top of the game's own scale. */
    public void scaleTime(double factor) {
        if (factor < timeFactor) {
            weakenContacts(world, factor / timeFactor);
        }
        timeFactor = factor;
        if (factor == 1) {
            timeScale.giveBack();
        } else {
            timeScale.set(Js.get(world, "worldClock"), own -> JSNumber.valueOf(Js.number(own) * factor));
        }
    }

    /** Matter starts a step with the pushes of the last one, which in a much shorter step would launch whatever rests on something. */
    @JSBody(
            params = {"world", "ratio"},
            script = """
        var matter = world.physicsWorld && world.physicsWorld.matterEngine;
        if (matter) matter.pairs.list.forEach(function(pair) {
          Object.values(pair.contacts).forEach(function(contact) { contact.normalImpulse *= ratio * ratio; contact.tangentImpulse *= ratio * ratio; });
        });""")
    private static native void weakenContacts(JSObject world, double ratio);

    private JSObject camera() {
        return Js.get(Js.get(Js.get(world, "renderers"), "0"), "camera");
    }

    private static JSObject pointFor(JSObject camera, Vec place) {
        return JsVectors.point(place.x(), place.y(), place.z(), Js.has(Js.get(camera, "position"), "z"));
    }

    @JSBody(
            params = {"gg", "eye", "target"},
            script = "return gg.Qtrn.lookAt(eye, target);")
    private static native JSObject lookAt(JSObject gg, JSObject eye, JSObject target);

    @JSBody(
            params = {"degrees", "zoom"},
            script = "return Math.atan(Math.tan(degrees * Math.PI / 360) / zoom) * 360 / Math.PI;")
    private static native double narrowed(double degrees, double zoom);
}
