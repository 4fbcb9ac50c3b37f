package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Observer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;

/**
 * Puts into words the steps of one tick that lie around each other in a chain of causes: which way each node went and on
 * what grounds, and the changes of variables that they made or went by.
 */
final class CauseWriter implements Observer {

    private final NavigableSet<Integer> chain;
    private final NavigableMap<Integer, Cause> causes = new TreeMap<>(Comparator.reverseOrder());
    private final Map<Integer, Set<String>> fired = new HashMap<>();
    private final Map<Integer, Choice> choices = new HashMap<>();
    private final Map<List<Object>, Change> lastChanges = new HashMap<>();

    private record Choice(String node, Grounds grounds) {}

    private record Change(Trace.VariableChanged step, Cause cause) {}

    /** @param chain the indices of the steps */
    CauseWriter(NavigableSet<Integer> chain) {
        this.chain = chain;
    }

    @Override
    public void see(Trace step, Cursor cursor) {
        int index = cursor.index();
        int around = cursor.enclosing().isEmpty()
                ? -1
                : cursor.enclosing().get(cursor.enclosing().size() - 1).index();
        boolean inChain = chain.contains(index);
        boolean ofTheLast = around == chain.last();
        if (step instanceof Trace.PinFired output && (inChain || ofTheLast)) {
            fired.computeIfAbsent(around, unused -> new LinkedHashSet<>()).add(output.pin());
        }
        if (step instanceof Trace.VariableChanged change && (index <= chain.last() || ofTheLast)) {
            Cause cause = Cause.of(step, cursor);
            lastChanges.put(List.of(change.scope(), change.name()), new Change(change, cause));
            if (chain.contains(around)) {
                causes.put(index, cause);
            }
        }
        if (inChain && step.kind() != Trace.Kind.JOINT) {
            causes.put(index, Cause.of(step, cursor));
        }
        if (inChain && step instanceof Trace.NodeRun run && Grounds.applyTo(run)) {
            Grounds grounds = new Grounds(run);
            String pin = run instanceof Trace.PinReceived got && !got.pin().equals("in")
                    ? " got its pin \"" + got.pin() + "\" and"
                    : "";
            choices.put(index, new Choice(Words.of(run.node()) + pin, grounds));
            lastChanges.values().stream()
                    .filter(each -> grounds.restOn(each.step()))
                    .forEach(each -> causes.put(each.cause().position().step(), each.cause()));
        }
    }

    /** Latest first. */
    List<Cause> causes() {
        return causes.values().stream().map(this::withItsWay).toList();
    }

    private Cause withItsWay(Cause cause) {
        Set<String> pins = fired.getOrDefault(cause.position().step(), Set.of());
        Choice choice = choices.get(cause.position().step());
        String way = " fired " + (pins.isEmpty() ? "nothing" : String.join(", ", pins));
        String text = choice != null
                ? choice.node() + way + choice.grounds().words()
                : Set.of("event", "out").containsAll(pins) ? cause.text() : cause.text() + " and" + way;
        return new Cause(cause.position(), cause.kind(), text, cause.site());
    }
}
