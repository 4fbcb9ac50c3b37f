package dev.tickwire.sim.expect;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.GameVocabulary;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.SimulatedWorld;
import dev.tickwire.sim.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The expectations that a run meets, for the user to choose from when saving it as a test. */
public final class Candidates {

    /** Of each event, output or label, the first few are offered; a log in every tick would bury the rest. */
    private static final int MOST_PER_NAME = 20;

    private final Set<Expectation> found = new LinkedHashSet<>();
    private final Map<Obj, Integer> perName = new HashMap<>();
    private final Set<String> delivered = new HashSet<>();

    private final Set<Screen.Question> asked = new HashSet<>();

    private Candidates() {}

    /**
     * What happened, in order; then how things stand at the end; then which of the level's events never happened.
     */
    public static List<Expectation> of(Program program, Scenario scenario) {
        Candidates candidates = new Candidates();
        Simulation end = scenario.play(
                program,
                scenario.ticks(),
                new LineTracer(candidates::see, warning -> {}, false),
                candidates::seeQuestion);
        candidates.addConditions(end.world());
        GameVocabulary vocabulary = new GameVocabulary(program, scenario.physics());
        vocabulary.like(Mention.of(NameKind.SENT_EVENT, "")).stream()
                .filter(name -> !Bus.RESERVED.contains(name) || vocabulary.has(Mention.of(NameKind.HEARD_EVENT, name)))
                .filter(name -> !candidates.delivered.contains(name))
                .map(name -> Expectation.read(Obj.EMPTY.with("event", name).with("never", Bool.TRUE)))
                .forEach(candidates.found::add);
        return List.copyOf(candidates.found);
    }

    private void see(Obj line) {
        String kind = line.get("kind").asText("");
        if (kind.equals("event") && !line.get("dropped").asBool(false)) {
            delivered.add(line.get("name").asText(""));
        }
        if (Sightings.NAME_FIELDS.containsKey(kind)
                && perName.merge(Obj.of(kind, Sightings.nameIn(line)), 1, Integer::sum) <= MOST_PER_NAME) {
            Expectation exact = Sightings.exactly(line);
            found.add(exact instanceof Occurrence.Failed ? exact.atAnyTime() : exact);
        }
    }

    private void seeQuestion(Simulation simulation) {
        Screen.Question question = simulation.run().screen().question();
        if (question.isOpen() && asked.add(question) && asked.size() <= MOST_PER_NAME) {
            found.add(new Condition.Asks(question.text(), question.choices(), simulation.lastTick()));
        }
    }

    private void addConditions(SimulatedWorld world) {
        LevelRun run = world.run();
        if (!world.program().game().names().isEmpty()) {
            found.add(new Condition.InLevel(run.program().level(), null));
        }
        addVariables(run, null, run.gameVariables());
        addVariables(run, null, run.variables());
        for (LiveEntity entity : run.entities().all()) {
            addVariables(run, entity, entity.scope());
            entity.behaviours()
                    .forEach(behaviour -> behaviour.scopes().forEach(scope -> addVariables(run, entity, scope)));
        }
        world.texts().forEach((slot, text) -> found.add(new Condition.ShowsText(slot, text, null)));
        for (LiveEntity entity : run.entities().all()) {
            if (!entity.plan().isLevel()) {
                found.add(new Condition.Whereabouts(entity.name(), entity.isInWorld(), null, null, null));
                addLook(entity);
                Vec position = world.position(entity);
                if (entity.isInWorld() && !position.equals(entity.plan().spec().position())) {
                    Value rounded =
                            Comparison.rounded(position.toJson(run.program().threeD()));
                    found.add(new Condition.Whereabouts(entity.name(), true, rounded.asObj(), null, null));
                }
            }
        }
    }

    /** What a node has changed of it. */
    private void addLook(LiveEntity entity) {
        Obj before = Look.of(entity.plan()).toJson();
        entity.look().toJson().forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                found.add(
                        Expectation.read(Obj.EMPTY.with("looks", entity.name()).with(key, Comparison.rounded(value))));
            }
        });
    }

    /** Of an entity's variables that share a name, an expectation reaches only the first. */
    private void addVariables(LevelRun run, @Nullable LiveEntity entity, Scope scope) {
        for (String name : scope.values().keys()) {
            Value value = (entity == null ? run.scopeOf(null, name) : entity.scopeOf(name))
                    .values()
                    .get(name);
            found.add(new Condition.HasValue(
                    name, entity == null ? null : entity.name(), Comparison.rounded(Values.encode(value)), null));
        }
    }
}
