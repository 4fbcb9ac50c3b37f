package dev.tickwire.check;

import dev.tickwire.runtime.types.Input;
import dev.tickwire.runtime.types.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pin that a link or a terminal uses, whether its node has it or not. */
final class Pin {
    /** A link whose two nodes exist, with its index in {@code links}. */
    record Arc(int index, Pin from, Pin to) {
        Site site() {
            return from.node.wiring.link(index);
        }
    }

    /** Its position in {@link Wiring#pins}. */
    final int number;

    final Node node;
    final String name;
    final boolean isInput;
    final @Nullable Input input;
    final @Nullable Output output;

    /** The links that leave or reach it, in firing order. */
    final List<Arc> arcs = new ArrayList<>(1);

    private @Nullable List<Pin> next;

    Pin(int number, Node node, String name, boolean isInput, @Nullable Input input, @Nullable Output output) {
        this.number = number;
        this.node = node;
        this.name = name;
        this.isInput = isInput;
        this.input = input;
        this.output = output;
    }

    boolean isTrigger() {
        return input != null && input.role() == Input.Role.TRIGGER;
    }

    boolean isParameter() {
        return input != null && input.role() == Input.Role.PARAMETER;
    }

    /** Whether this is an output that gives the trigger's value after a wait, as a Delay's does. */
    boolean passesLater() {
        return output != null && output.later() && output.passes();
    }

    /** The pins that may fire at once when this one does, in firing order. Of the game's nodes nothing is assumed. */
    List<Pin> next() {
        if (next == null) {
            next = isInput ? through() : targets();
        }
        return next;
    }

    /** Those of {@link #next} that fire whatever the values. */
    List<Pin> certainlyNext() {
        return !isInput || node.alwaysFires() ? next() : List.of();
    }

    private List<Pin> targets() {
        if (arcs.size() == 1) {
            return List.of(arcs.get(0).to());
        }
        List<Pin> targets = new ArrayList<>(arcs.size());
        for (int i = 0; i < arcs.size(); i++) {
            targets.add(arcs.get(i).to());
        }
        return targets;
    }

    private List<Pin> through() {
        if (!isTrigger() || node.isGames() || node.outputs.isEmpty()) {
            return List.of();
        }
        if (node.nested != null) {
            return node.nested.outputsFiredBy(name).stream()
                    .map(exit -> node.pin(exit, false))
                    .filter(Objects::nonNull)
                    .toList();
        }
        List<Pin> fired = new ArrayList<>(1);
        for (Output each : node.signature.outputs()) {
            Pin wired = each.later() ? null : node.pin(each.name(), false);
            if (wired != null) {
                fired.add(wired);
            }
        }
        return fired;
    }

    @Override
    public String toString() {
        return node + "." + name;
    }
}
