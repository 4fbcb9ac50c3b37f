package dev.tickwire.check;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One firing of a pin in {@link FiringOrder}, inside the firing of its parent. */
final class Visit {
    /** Its position in the order. */
    final int time;

    final int depth;
    final Pin pin;
    final @Nullable Visit parent;

    /** The link that it came by; null for an output and for a graph's input. */
    final Pin.@Nullable Arc arc;

    /** The trigger of the wait that this firing goes on from; null if there was none. */
    final @Nullable Visit resumes;

    /** The outermost visit of this firing. */
    final Visit root;

    /** The root of the firing that came before all waits. */
    final Visit origin;

    /** The outermost visit from which this one follows whatever the values. */
    final Visit certainFrom;

    /** An ancestor, so spaced that any other is a logarithmic number of steps away. */
    private final Visit jump;

    /** A root. */
    Visit(int time, Pin pin, @Nullable Visit resumes) {
        this.time = time;
        this.depth = 0;
        this.pin = pin;
        this.parent = null;
        this.arc = null;
        this.resumes = resumes;
        this.root = this;
        this.origin = resumes == null ? this : resumes.origin;
        this.certainFrom = this;
        this.jump = this;
    }

    Visit(int time, Pin pin, Visit parent, Pin.@Nullable Arc arc) {
        this.time = time;
        this.depth = parent.depth + 1;
        this.pin = pin;
        this.parent = parent;
        this.arc = arc;
        this.resumes = parent.resumes;
        this.root = parent.root;
        this.origin = parent.origin;
        this.certainFrom = !parent.pin.isInput || parent.pin.node.alwaysFires() ? parent.certainFrom : this;
        Visit far = parent.jump;
        this.jump = parent.depth - far.depth == far.depth - far.jump.depth ? far.jump : parent;
    }

    /** The outermost of this visit and its ancestors that began after {@code earlier}: the branch that leads here. */
    Visit branchAfter(Visit earlier) {
        Visit branch = this;
        while (branch.parent != null && branch.parent.time > earlier.time) {
            branch = branch.jump.time > earlier.time ? branch.jump : branch.parent;
        }
        return branch;
    }

    /** The innermost visit that both this one and an earlier one of the same firing are inside. */
    Visit forkFrom(Visit earlier) {
        return Objects.requireNonNull(branchAfter(earlier).parent);
    }
}
