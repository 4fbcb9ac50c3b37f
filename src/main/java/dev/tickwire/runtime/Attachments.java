package dev.tickwire.runtime;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.runtime.expr.Operands;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each child that follows its parent in its place relative to that. A child can still be moved, and then follows
 * from there. One that physics would move is held fast, so that only nodes can.
 */
public final class Attachments {
    /** Physics keeps seven digits of what it is given, so a smaller share of a position, or angle, is no move. */
    private static final double ROUNDING = 1e-6;

    /**
     * @param offset the child's pose relative to its parent's
     * @param parentAt where the parent was when the child last caught up; null until both have been in the world
     * @param childAt where that left the child
     */
    record Grip(String child, Pose offset, @Nullable Pose parentAt, Pose childAt) {
        static Grip of(String child, Pose parentAt, Pose childAt) {
            return new Grip(child, childAt.relativeTo(parentAt), parentAt, childAt);
        }
    }

    private final LevelRun run;
    private final Hierarchy hierarchy;

    Attachments(LevelRun run, Hierarchy hierarchy) {
        this.run = run;
        this.hierarchy = hierarchy;
    }

    /** Those that the level's file has follow their parents do so from where it places both. */
    void load() {
        Obj follows = run.program().settings().follows();
        Map<String, Entity> placed = new HashMap<>();
        if (!follows.isEmpty()) {
            run.program().entities().forEach(plan -> placed.put(plan.name(), plan.spec()));
        }
        follows.forEach((name, wanted) -> {
            String parentName = hierarchy.parentOf(name);
            if (parentName != null && wanted.asBool(false)) {
                Entity child = placed.get(name);
                Entity parent = placed.get(parentName);
                grip(
                        child == null || parent == null
                                ? new Grip(name, Pose.ORIGIN, null, Pose.ORIGIN)
                                : Grip.of(name, Pose.of(parent), Pose.of(child)));
            }
        });
    }

    /** Makes one the child of another, which it follows from where both are now. */
    public void attach(LiveEntity child, LiveEntity parent) {
        run.entities().requireRemovable(child);
        hierarchy.setParent(child.name(), parent.name());
        grip(Grip.of(child.name(), poseOf(parent), poseOf(child)));
    }

    /** Whether physics would move it, were it not following its parent. */
    public boolean isHeld(LiveEntity entity) {
        return hierarchy.follows(entity.name()) && entity.bodyKind().isMovedByPhysics();
    }

    /** The parent that it follows, if any. */
    public @Nullable LiveEntity carrierOf(LiveEntity child) {
        String parent = hierarchy.follows(child.name()) ? hierarchy.parentOf(child.name()) : null;
        return parent == null ? null : run.entities().find(parent);
    }

    /** The entity and all that follow it, directly or through others. */
    public List<LiveEntity> withFollowers(LiveEntity entity) {
        List<LiveEntity> all = new ArrayList<>(List.of(entity));
        for (int i = 0; i < all.size(); i++) {
            for (String name : hierarchy.childrenOf(all.get(i).name())) {
                LiveEntity child = hierarchy.follows(name) ? run.entities().find(name) : null;
                if (child != null) {
                    all.add(child);
                }
            }
        }
        return all;
    }

    public Pose poseOf(LiveEntity entity) {
        return new Pose(run.world().position(entity), run.world().rotation(entity));
    }

    /** A node has moved or turned it: it follows from there, and those that follow it catch up at once. */
    void moved(LiveEntity entity) {
        if (hierarchy.grips.isEmpty()) {
            return;
        }
        LiveEntity parent = carrierOf(entity);
        if (parent != null) {
            grip(Grip.of(entity.name(), poseOf(parent), poseOf(entity)));
        }
        pullChildrenOf(entity);
    }

    /** Brings all along with whatever physics, velocities or the game have done to their parents. */
    public void catchUp() {
        if (!hierarchy.grips.isEmpty()) {
            for (String child : new ArrayList<>(hierarchy.grips.keySet())) {
                run.attempt("moving " + child + " with its parent", () -> pull(child));
            }
        }
    }

    private void pullChildrenOf(LiveEntity parent) {
        hierarchy.childrenOf(parent.name()).forEach(this::pull);
    }

    private void pull(String name) {
        Grip grip = hierarchy.grips.get(name);
        LiveEntity child = grip == null ? null : run.entities().find(name);
        LiveEntity parent = child == null ? null : carrierOf(child);
        if (grip == null || child == null || parent == null || !child.isInWorld() || !parent.isInWorld()) {
            return;
        }
        Pose parentAt = poseOf(parent);
        Pose childAt = poseOf(child);
        Pose before = grip.parentAt();
        boolean held = isHeld(child);
        if (before == null) {
            grip(Grip.of(name, parentAt, childAt));
        } else if (!parentAt.equals(before) || (held && !childAt.equals(grip.childAt()))) {
            Pose offset = held || isAt(childAt, grip.childAt()) ? grip.offset() : childAt.relativeTo(before);
            Pose wanted = parentAt.carrying(offset);
            run.world().setPosition(child, Operands.finite(wanted.position(), "the position"));
            if (!wanted.rotation().equals(childAt.rotation())) {
                run.world().setRotation(child, wanted.rotation());
            }
            if (held) {
                run.movement().halt(child);
            }
            grip(new Grip(name, offset, parentAt, wanted));
            pullChildrenOf(child);
        }
    }

    private static boolean isAt(Pose pose, Pose expected) {
        Pose apart = pose.relativeTo(expected);
        return apart.position().length() <= ROUNDING * (1 + expected.position().length())
                && apart.rotation().axis().length() <= ROUNDING;
    }

    private void grip(Grip grip) {
        hierarchy.grips.put(grip.child(), grip);
    }

    List<Grip> save() {
        return List.copyOf(hierarchy.grips.values());
    }

    void restore(List<Grip> saved) {
        hierarchy.grips.clear();
        saved.forEach(this::grip);
    }
}
