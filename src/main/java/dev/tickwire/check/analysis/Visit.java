package dev.tickwire.check.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One firing of a pin in {@link FiringWalk}, inside the firing of its parent. */
public final class Visit {

    /** Its position in the order. */
    public final int time;

    public final int depth;
    public final BuiltPin pin;
    public final @Nullable Visit parent;
    /** The link that it came by; null for an output and for a graph's input. */
    public final @Nullable BuiltLink link;
    /** The trigger of the wait that this firing goes on from; null if there was none. */
    public final @Nullable Visit resumes;
    /** The outermost visit of this firing. */
    public final Visit root;
    /** The root of the firing that came before all waits. */
    public final Visit origin;
    /** The outermost visit from which this one follows whatever the values. */
    public final Visit certainFrom;

    Visit(int time, BuiltPin pin, @Nullable Visit parent, @Nullable BuiltLink link, @Nullable Visit resumes) {
        this.time = time;
        this.pin = pin;
        this.parent = parent;
        this.link = link;
        this.resumes = resumes;
        depth = parent == null ? 0 : parent.depth + 1;
        root = parent == null ? this : parent.root;
        origin = resumes == null ? root : resumes.origin;
        certainFrom =
                parent != null && (!parent.pin.isInput || parent.pin.node.alwaysFires) ? parent.certainFrom : this;
    }

    /** The outermost of this visit and its ancestors that began after {@code earlier}: the branch that leads here. */
    public Visit branchAfter(Visit earlier) {
        Visit branch = this;
        while (branch.parent != null && branch.parent.time > earlier.time) {
            branch = branch.parent;
        }
        return branch;
    }

    /** The innermost visit that both this one and an earlier one of the same firing are inside. */
    public Visit forkFrom(Visit earlier) {
        return Objects.requireNonNull(branchAfter(earlier).parent);
    }
}
