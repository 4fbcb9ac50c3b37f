package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.Value;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one tick for its observers: it numbers the steps, and keeps those that are open and no others. */
public final class Cursor implements Tracer, Trace.Wording {

    /** A step that others are happening inside. */
    public record Open(Trace step, int index) {}

    private final Simulation simulation;
    private final List<Step> inputs;
    private final int tick;
    private final List<Observer> observers;
    private final List<Open> enclosing = new ArrayList<>();
    private final Map<LiveNode, NodeSite> sites = new HashMap<>();
    private int index = -1;
    private int round;
    private int lines;
    private int inputsBegun;

    Cursor(Simulation simulation, List<Step> inputs, List<Observer> observers) {
        this.inputs = inputs;
        this.simulation = simulation;
        this.tick = simulation.lastTick() + 1;
        this.observers = observers;
    }

    @Override
    public boolean wantsDetail() {
        return observers.stream().anyMatch(Observer::needsDetail);
    }

    @Override
    public void note(Trace step) {
        index++;
        Trace.Kind kind = step.kind();
        inputsBegun += kind == Trace.Kind.INPUT && enclosing.isEmpty() ? 1 : 0;
        lines += LogLine.KINDS.contains(kind) ? 1 : 0;
        for (Observer observer : observers) {
            observer.see(step, this);
        }
        if (step instanceof Trace.Delivery delivery) {
            round = delivery.round();
        } else if (step instanceof Trace.Restarted) {
            round = 0;
        }
    }

    @Override
    public void open(Trace step) {
        note(step);
        enclosing.add(new Open(step, index));
    }

    @Override
    public void close() {
        Open ended = enclosing.remove(enclosing.size() - 1);
        for (Observer observer : observers) {
            observer.closed(ended.step(), this);
        }
    }

    public LevelRun run() {
        return simulation.run();
    }

    public int tick() {
        return tick;
    }

    public int index() {
        return index;
    }

    public RunPosition position() {
        return new RunPosition(tick, index);
    }

    /** The round of the last delivery before this step; 0 before the flush. */
    public int round() {
        return round;
    }

    /** How many lines the tick has written to the log, with this step's. */
    public int lines() {
        return lines;
    }

    /** The input of the {@link Trace.Stimulus} that is reached or open. */
    public Step currentInput() {
        return inputs.get(inputsBegun - 1);
    }

    /** The open steps, outermost first. */
    public List<Open> enclosing() {
        return enclosing;
    }

    /** The innermost node that is running or firing an output. */
    public @Nullable LiveNode caller() {
        LiveNode node = null;
        for (int level = enclosing.size() - 1; level >= 0 && node == null; level--) {
            node = enclosing.get(level).step().node();
        }
        return node;
    }

    /** A node that runs many times in the tick has one site for them all. */
    public NodeSite site(LiveNode node) {
        return sites.computeIfAbsent(node, NodeSite::of);
    }

    public @Nullable NodeSite siteOrNull(@Nullable LiveNode node) {
        return node == null ? null : site(node);
    }

    @Override
    public String of(Value value) {
        return Words.of(value);
    }

    @Override
    public String of(LiveNode node) {
        return site(node).label();
    }

    /** A behaviour's scope has the ids of Subgraph nodes in its own, so it is named as its instance where that is at hand. */
    @Override
    public String ownerOf(Scope scope) {
        LiveNode setter = caller();
        int at = setter == null ? -1 : setter.behaviour().scopes().indexOf(scope);
        return setter == null || at < 0
                ? scope.id()
                : Instance.of(setter.behaviour(), at).label();
    }

    @Override
    public String input() {
        return Words.ofInput(currentInput());
    }
}
