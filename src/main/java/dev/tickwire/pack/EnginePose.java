package dev.tickwire.pack;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** An entity's position and rotation. Each is the engine's where the entity or its parts have one, and is otherwise kept here. */
final class EnginePose {
    private static final String POSITION = "position";

    private final JsVectors vectors;

    /** What has the engine's {@code position}: the entity itself or, for a group such as a model, its parts. */
    private final List<JSObject> placed = new ArrayList<>();

    /** For a group, its own pose relative to its first part. */
    private @Nullable Pose offset;

    private Vec position;
    private Rotation rotation;

    EnginePose(Pose start, JsVectors vectors) {
        this.vectors = vectors;
        position = start.position();
        rotation = start.rotation();
    }

    void attach(GgEntity handle) {
        collect(handle);
        if (!placed.isEmpty() && !Js.has(handle, POSITION)) {
            offset = new Pose(position, rotation).relativeTo(poseOf(placed.get(0)));
        }
    }

    private void collect(GgEntity handle) {
        if (Js.has(handle, POSITION)) {
            placed.add(handle);
        } else {
            for (GgEntity child : handle.getChildren()) {
                collect(child);
            }
        }
    }

    void detach() {
        placed.clear();
    }

    /** The rigid bodies of the entity or of its parts. */
    List<JSObject> bodies() {
        List<JSObject> bodies = new ArrayList<>();
        placed.forEach(part -> bodies.add(Js.get(part, "objectBody")));
        bodies.removeIf(Js::isNothing);
        return bodies;
    }

    boolean isWhole() {
        return placed.size() <= 1;
    }

    Vec position() {
        if (offset != null) {
            readGroup(offset);
        } else if (!placed.isEmpty()) {
            EngineCalls.run(() -> position = vectors.read(placed.get(0), POSITION));
        }
        return position;
    }

    Rotation rotation() {
        if (offset != null) {
            readGroup(offset);
        } else if (!placed.isEmpty() && Js.has(placed.get(0), JsVectors.ROTATION)) {
            EngineCalls.run(() -> rotation = vectors.readRotation(placed.get(0)));
        }
        return rotation;
    }

    private void readGroup(Pose fromFirstPart) {
        if (!placed.isEmpty()) {
            EngineCalls.run(() -> {
                Pose whole = poseOf(placed.get(0)).carrying(fromFirstPart);
                position = whole.position();
                rotation = whole.rotation();
            });
        }
    }

    void setPosition(Vec changed) {
        if (offset != null) {
            moveParts(new Pose(changed, rotation()));
        } else if (!placed.isEmpty()) {
            EngineCalls.run(() -> vectors.write(placed.get(0), POSITION, changed));
        }
        position = changed;
    }

    void setRotation(Rotation changed) {
        if (offset != null) {
            moveParts(new Pose(position(), changed));
        } else if (!placed.isEmpty()) {
            EngineCalls.run(() -> turn(placed.get(0), changed));
        }
        rotation = changed;
    }

    private void moveParts(Pose wanted) {
        Pose before = new Pose(position, rotation);
        EngineCalls.run(() -> placed.forEach(part -> {
            Pose moved = wanted.carrying(poseOf(part).relativeTo(before));
            vectors.write(part, POSITION, moved.position());
            if (!wanted.rotation().equals(before.rotation())) {
                turn(part, moved.rotation());
            }
        }));
    }

    private void turn(JSObject part, Rotation turned) {
        if (Js.has(part, JsVectors.ROTATION)) {
            vectors.writeRotation(part, turned);
        }
    }

    private Pose poseOf(JSObject part) {
        return new Pose(vectors.read(part, POSITION), vectors.readRotation(part));
    }
}
