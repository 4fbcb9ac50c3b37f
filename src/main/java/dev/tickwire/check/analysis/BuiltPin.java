package dev.tickwire.check.analysis;

import dev.tickwire.model.Loops;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.types.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pin that a link or a terminal uses, whether its node has it or not. */
public final class BuiltPin {

    public final BuiltNode node;
    public final String name;
    public final boolean isInput;
    /** Its definition; both are null if the node has no such pin. */
    public final @Nullable Input input;

    public final @Nullable Output output;
    /** The links that leave or reach it, in firing order. */
    public final List<BuiltLink> links = new ArrayList<>(1);

    PossibleValues carries = PossibleValues.NONE;

    BuiltPin(BuiltNode node, String name, boolean isInput) {
        this.node = node;
        this.name = name;
        this.isInput = isInput;
        input = isInput ? node.signature.input(name) : null;
        output = isInput ? null : node.signature.output(name);
    }

    public PossibleValues carries() {
        return carries;
    }

    public boolean isTrigger() {
        return input != null && input.role() == Input.Role.TRIGGER;
    }

    public boolean isParameter() {
        return input != null && input.role() == Input.Role.PARAMETER;
    }

    /** Whether this is an output that gives the value of its node's trigger. */
    public boolean passes() {
        return output != null && output.passes();
    }

    public boolean firesLater() {
        return output != null && output.later();
    }

    /** Whether this is the output that traits such as {@code LIMITS} speak of. */
    public boolean isFirstOutput() {
        return output != null && output.equals(node.signature.outputs().get(0));
    }

    /** An event node fires its whole record here, and then its data, which makes the two one firing. */
    public boolean isEventRecord() {
        return firesLater() && name.equals("event");
    }

    /** The pins that may fire at once when this one does, in firing order. Of the game's nodes nothing is assumed. */
    public List<BuiltPin> next() {
        if (!isInput) {
            return Loops.map(links, BuiltLink::to);
        }
        if (!isTrigger() || node.isGames()) {
            return List.of();
        }
        List<String> fired = node.nested != null ? node.nested.exitsFiredBy(name) : node.promptOutputs;
        return Loops.filter(Loops.map(fired, node.outputs::get), Objects::nonNull);
    }

    /** Those of {@link #next} that fire whatever the values. */
    public List<BuiltPin> certainlyNext() {
        return !isInput || node.alwaysFires ? next() : List.of();
    }

    /** The pin of a nested blueprint that this input of a Subgraph stands for; null for any other pin. */
    public @Nullable BuiltPin inner() {
        return isInput && node.nested != null ? node.nested.entries.get(name) : null;
    }

    @Override
    public String toString() {
        return node + "." + name;
    }
}
