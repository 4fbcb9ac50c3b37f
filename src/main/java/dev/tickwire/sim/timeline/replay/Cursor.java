package dev.tickwire.sim.timeline.replay;

import dev.tickwire.model.Loops;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.SimulatedWorld;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one tick for its observers: it numbers the steps, and keeps those that are open and no others. */
public final class Cursor implements Tracer {

    /** A step that others are happening inside. */
    public record Open(Trace step, int index) {}

    private final Simulation simulation;

    private final int tick;
    private final Observer[] observers;
    /** Those that are told of pins and of ends, which are most of what happens. */
    private final Observer[] attentive;

    private final List<Open> enclosing = new ArrayList<>();
    private final Map<LiveNode, NodeSite> sites = new HashMap<>();
    private int index = -1;
    private int round;
    private boolean opensRound;
    private int lines;

    Cursor(Simulation simulation, List<Observer> observers) {

        this.simulation = simulation;
        this.tick = simulation.lastTick() + 1;
        this.observers = observers.toArray(new Observer[0]);
        attentive = Loops.filter(observers, Observer::needsDetail).toArray(new Observer[0]);
    }

    @Override
    public boolean wantsDetail() {
        return attentive.length > 0;
    }

    @Override
    public void note(Trace step) {
        index++;
        if (step instanceof Trace.PinReceived || step instanceof Trace.PinFired) {
            opensRound = false;
            tell(attentive, step);
            return;
        }
        lines += LogLine.KINDS.contains(step.kind()) ? 1 : 0;
        int last = round;
        round = step instanceof Trace.Delivery delivery
                ? delivery.round()
                : step instanceof Trace.LevelLeft ? 0 : round;
        opensRound = round != last && round > 0;
        tell(observers, step);
    }

    private void tell(Observer[] told, Trace step) {
        for (Observer observer : told) {
            observer.see(step, this);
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
        for (Observer observer : attentive) {
            observer.closed(ended.step(), this);
        }
    }

    public Program program() {
        return simulation.program();
    }

    public SimulatedWorld world() {
        return simulation.world();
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

    public boolean opensRound() {
        return opensRound;
    }

    /** That of the latest delivery; 0 before the flush. */
    public int round() {
        return round;
    }

    /** How many lines the tick has written to the log, with this step's. */
    public int lines() {
        return lines;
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
}
