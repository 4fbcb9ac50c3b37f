package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Behaviour;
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

    /** Where the firings of one node's inputs or outputs are kept, as a list that copies of a tally share. */
    private record Pins(String name, int slot, @Nullable Pins others) {}

    /** Each node has a place for its inputs, one for its outputs, and one for its runs, which count as a pin without a name. */
    private static final int PLACES = 3;

    private static final int INPUTS = 0;
    private static final int OUTPUTS = 1;
    private static final int RUNS = 2;

    private final Instance instance;
    private final int since;

    private @Nullable Pins[] places = new Pins[0];
    private boolean sharesPlaces;

    // By slot. With an object for each, the copies that checkpoints keep would have the collector stop the editor for
    // frames.
    private int slots;
    private int[] counts = new int[0];
    private int[] ticks = new int[0];
    private Value[] values = new Value[0];

    /** The last that turned out to be the instance's, which spares comparing names at each firing. */
    private @Nullable Behaviour known;

    /** Those of the behaviour's plan, once it has fired. */
    private Map<List<String>, Map<String, GraphPlan.Member>> members = Map.of();

    Tally(Instance instance, int since) {
        this.instance = instance;
        this.since = since;
    }

    Tally copy() {
        Tally copy = new Tally(instance, since);
        copy.places = places;
        sharesPlaces = true;
        copy.sharesPlaces = true;
        copy.slots = slots;
        copy.counts = Arrays.copyOf(counts, slots);
        copy.ticks = Arrays.copyOf(ticks, slots);
        copy.values = Arrays.copyOf(values, slots);
        copy.members = members;
        return copy;
    }

    int size() {
        return slots;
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
        int slot = slotOf(place, name);
        return slot < 0 ? null : new Firing(counts[slot], ticks[slot], values[slot]);
    }

    /** -1 for a pin that has never fired. */
    private int slotOf(int place, String name) {
        Pins pins = place >= 0 && place < places.length ? places[place] : null;
        while (pins != null && !pins.name.equals(name)) {
            pins = pins.others;
        }
        return pins == null ? -1 : pins.slot;
    }

    private int newSlot(int place, String name) {
        if (sharesPlaces || place >= places.length) {
            places = Arrays.copyOf(places, place < places.length ? places.length : roomFor(place));
            sharesPlaces = false;
        }
        if (slots == counts.length) {
            counts = Arrays.copyOf(counts, roomFor(slots));
            ticks = Arrays.copyOf(ticks, counts.length);
            values = Arrays.copyOf(values, counts.length);
        }
        places[place] = new Pins(name, slots, places[place]);
        return slots++;
    }

    private static int roomFor(int index) {
        return index + index / 2 + 1;
    }

    private void add(LiveNode node, int side, String name, int count, Cursor cursor, Value value) {
        if (isCounted(node.behaviour())) {
            int place = node.index() * PLACES + side;
            int found = slotOf(place, name);
            int slot = found < 0 ? newSlot(place, name) : found;
            counts[slot] += count;
            ticks[slot] = cursor.tick();
            values[slot] = value;
        }
    }

    private boolean isCounted(Behaviour behaviour) {
        if (behaviour != known && instance.isIn(behaviour)) {
            known = behaviour;
            members = behaviour.plan().graph().members();
        }
        return behaviour == known;
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        if (step instanceof Trace.PinFired fired) {
            add(fired.node(), OUTPUTS, fired.pin(), 1, cursor, fired.value());
        } else if (step instanceof Trace.PinReceived received) {
            add(received.node(), INPUTS, received.pin(), 1, cursor, received.value());
            addRun(received.node(), received.role(), cursor, received.value());
        } else if (step instanceof Trace.NodeRun run) {
            addRun(run.node(), run.role(), cursor, run.value());
        }
    }

    private void addRun(LiveNode node, Input.Role role, Cursor cursor, Value value) {
        if (role != Input.Role.PARAMETER) {
            // The timers and controls of a node that has a trigger only carry a run on, or end it.
            boolean starts = role == Input.Role.TRIGGER
                    || node.plan().signature().defaultPin() == null
                    || node.type().origin() != Origin.TICKWIRE;
            add(node, RUNS, "", starts ? 1 : 0, cursor, value);
        }
    }
}
