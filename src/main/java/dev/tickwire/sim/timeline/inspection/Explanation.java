package dev.tickwire.sim.timeline.inspection;

import java.util.List;

/**
 * An answer to "Why?".
 *
 * @param remarks sentences on what has no place in the chain, such as what did not happen
 * @param causes latest first
 */
public record Explanation(String remarks, List<Cause> causes) {

    static final Explanation NONE = of("");

    static Explanation of(String remark) {
        return new Explanation(remark, List.of());
    }

    /** With the remarks of another, and with its causes too if this has none. */
    Explanation and(Explanation other) {
        return new Explanation((remarks + " " + other.remarks).strip(), causes.isEmpty() ? other.causes : causes);
    }
}
