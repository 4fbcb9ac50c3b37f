package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.GraphPlan;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.types.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How often each node and pin of one behaviour has fired, and with what last. One that has been handed out does not change. */
public final class Tally implements Observer {

    /** The firings of a pin or node: how many, and the tick and value of the last. */
    public record Firing(int count, int tick, Value value) {
        public Firing plus(Firing other) {
            Firing later = other.tick >= tick ? other : this;
            return new Firing(count + other.count, later.tick, later.value);
        }
    }

    /** The firings of one node's inputs or outputs, as a list that copies of a tally can share. */
    private record Pins(
            String name, Firing firing, @Nullable Pins others) {
        static Pins adding(@Nullable Pins pins, String name, Firing firing) {
            if (pins == null) {
                return new Pins(name, firing, null);
            }
            return pins.name.equals(name)
                    ? new Pins(name, pins.firing.plus(firing), pins.others)
                    : new Pins(pins.name, pins.firing, adding(pins.others, name, firing));
        }
    }

    /** Each node has a place for its inputs, one for its outputs, and one for its runs, which count as a pin without a name. */
    private static final int PLACES = 3;

    private static final int INPUTS = 0;
    private static final int OUTPUTS = 1;
    private static final int RUNS = 2;

    private final Instance instance;
    private final int since;

    /** An array, as playing copies it in every frame and adds to it three times for each firing. */
    private @Nullable Pins[] places = new Pins[0];

    /** Those of the behaviour's plan, once it has fired. */
    private Map<List<String>, Map<String, GraphPlan.Member>> members = Map.of();

    Tally(Instance instance, int since) {
        this.instance = instance;
        this.since = since;
    }

    Tally copy() {
        Tally copy = new Tally(instance, since);
        copy.places = places.clone();
        copy.members = members;
        return copy;
    }

    int size() {
        return places.length;
    }

    /** Whether it covers the run from tick 0, rather than only its latest ticks. */
    public boolean isWhole() {
        return since == 0;
    }

    /** The running pin that a pin of the graph at that path is, or as a Subgraph's, stands for. */
    public @Nullable End end(List<String> path, PinRef pin, boolean output) {
        GraphPlan.Member member = members.getOrDefault(path, Map.of()).get(pin.node());
        return member == null ? null : member.end(pin.pin(), output);
    }

    public @Nullable Firing ofPin(@Nullable End pin, boolean output) {
        return pin == null ? null : find(pin.node() * PLACES + (output ? OUTPUTS : INPUTS), pin.pin());
    }

    /** How often a node was started or a Subgraph entered, with the last time that it did anything. */
    public @Nullable Firing ofNode(List<String> path, String id) {
        GraphPlan.Member member = members.getOrDefault(path, Map.of()).get(id);
        return member == null
                ? null
                : member.inputs().values().stream()
                        .flatMap(input -> Stream.ofNullable(ofPin(input, false)))
                        .reduce(Firing::plus)
                        .orElse(find(member.node() * PLACES + RUNS, ""));
    }

    private @Nullable Firing find(int place, String name) {
        Pins pins = place >= 0 && place < places.length ? places[place] : null;
        while (pins != null && !pins.name.equals(name)) {
            pins = pins.others;
        }
        return pins == null ? null : pins.firing;
    }

    private void add(int place, String name, Firing firing) {
        if (place >= places.length) {
            places = Arrays.copyOf(places, place + place / 2 + 1);
        }
        places[place] = Pins.adding(places[place], name, firing);
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        LiveNode node = step.node();
        if (node == null || !instance.isIn(node.behaviour())) {
            return;
        }
        members = node.behaviour().plan().graph().members();
        Firing once = new Firing(1, cursor.tick(), step.value());

        if (step instanceof Trace.PinFired fired) {
            add(node.index() * PLACES + OUTPUTS, fired.pin(), once);
        } else if (step instanceof Trace.PinReceived received) {
            add(node.index() * PLACES + INPUTS, received.pin(), once);
        }
        if (step instanceof Trace.NodeRun run && run.role() != Input.Role.PARAMETER) {
            // The timers and controls of a node that has a trigger only carry a run on, or end it.
            boolean starts = run.role() == Input.Role.TRIGGER
                    || node.plan().signature().defaultPin() == null
                    || node.type().origin() != Origin.TICKWIRE;
            Firing counted = starts ? once : new Firing(0, once.tick(), once.value());
            add(node.index() * PLACES + RUNS, "", counted);
        }
    }
}
