package dev.tickwire.sim.explore;

import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Trait;
import dev.tickwire.sim.Simulation;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches play for what it changes in the logic, and for what is worth a finding. */
final class Witness implements Tracer {
    private static final int LONGEST_STATE = 200;
    private static final String QUESTION = "the question";

    /** What one hold did. */
    static final class Seen {
        final Map<String, Sighting> sightings = new LinkedHashMap<>();
        final Set<LiveNode> ran = new LinkedHashSet<>();
        /** The new state of each subject; null for one that is as it was at first. */
        final Map<String, @Nullable String> changes = new LinkedHashMap<>();

        boolean leftLevel;
        /** Whether the level restarted in a tick in which a node had a key or a question. */
        boolean restartedByKey;
    }

    private final Simulation simulation;
    private final @Nullable String goal;
    private Seen seen = new Seen();
    private boolean inSpawn;
    private boolean keyHeard;
    /** While a level is taken down, which removes all its entities. */
    private boolean unloading;

    Witness(Simulation simulation, @Nullable String goal) {
        this.simulation = simulation;
        this.goal = goal;
    }

    /** What the hold under way has done so far. */
    Seen seen() {
        return seen;
    }

    /** Ends a hold. */
    Seen take() {
        Seen ended = seen;
        noteStates();
        seen = new Seen();
        return ended;
    }

    /** Spawns come and go without number, so their own state is left out. */
    private void noteStates() {
        for (LiveNode node : seen.ran) {
            if (node.run().equals(simulation.run()) && node.owner().source() != LiveEntity.Source.SPAWN) {
                seen.changes.put(
                        node.toString(), node.state().isNull() ? Facts.HAS_RUN : "holds " + text(node.state()));
            }
        }
    }

    @Override
    public void beginTick(int tick) {
        keyHeard = false;
        unloading = false;
    }

    @Override
    public boolean wantsDetail() {
        return true;
    }

    @Override
    public void note(Trace step) {
        if (step instanceof Trace.NodeRun run) {
            inSpawn = run.node().owner().source() == LiveEntity.Source.SPAWN;
            if (run.role() != Input.Role.PARAMETER) {
                seen.ran.add(run.node());
            }
            keyHeard |= run.node().type().does(Trait.ASKS)
                    || run.node().plan().signature().naming(Naming.Subject.KEY, Naming.Use.HEARS) != null;
        } else if (step instanceof Trace.Delivery delivery) {
            noteEvent(delivery);
        } else if (step instanceof Trace.Failed error) {
            LiveNode node = error.node();
            // The same node of the same blueprint is one fault, whoever runs it and whatever its values.
            String where = node == null
                    ? error.message()
                    : node.scopePlan().blueprint() + "/" + node.plan().source().id();
            sight(new Sighting(Finding.Kind.ERROR, where, error.message()));
        } else if (!unloading && (step.kind() == Trace.Kind.WORLD || step.kind() == Trace.Kind.VARIABLE)) {
            noteChange(step);
        }
    }

    private void noteEvent(Trace.Delivery delivery) {
        String name = delivery.eventName();
        if (!delivery.dropped() && (name.equals(goal) || !Bus.RESERVED.contains(name))) {
            sight(new Sighting(name.equals(goal) ? Finding.Kind.GOAL : Finding.Kind.EVENT, name, name));
        }
    }

    private void noteChange(Trace step) {
        if (step instanceof Trace.VariableChanged change && (change.scope().isShared() || !inSpawn)) {
            Scope scope = change.scope();
            String whose =
                    scope.kind() == Scope.Kind.GAME ? Facts.OF_GAME : scope.isShared() ? "" : scope.owner() + "'s ";
            seen.changes.put(whose + change.name(), "is " + text(change.value()));
        } else if (step instanceof Trace.Removed removal && removal.entity().source() == LiveEntity.Source.LEVEL) {
            seen.changes.put("entity " + removal.entity().name(), "is gone");
        } else if (step instanceof Trace.Added back && back.entity().source() == LiveEntity.Source.LEVEL) {
            seen.changes.put("entity " + back.entity().name(), null);
        } else if (step instanceof Trace.Answered) {
            seen.changes.put(QUESTION, null);
        } else if (step instanceof Trace.Asked asked) {
            seen.changes.put(
                    QUESTION,
                    asked.question().isOpen() ? "is " + asked.question().text() : null);
        } else if (step instanceof Trace.LevelLeft left) {
            seen.changes.keySet().removeIf(subject -> !subject.startsWith(Facts.OF_GAME));
            seen.leftLevel = true;
            unloading = true;
            seen.restartedByKey |= keyHeard && left.next() == null;
        }
    }

    void sight(Sighting sighting) {
        seen.sightings.putIfAbsent(sighting.key(), sighting);
    }

    private static String text(Value value) {
        return Phrases.shortened(Values.display(value), LONGEST_STATE);
    }
}
