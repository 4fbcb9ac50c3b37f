package dev.tickwire.sim.expect;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Bus;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Mention;
import dev.tickwire.sim.NameKind;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.SimulatedWorld;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Vocabulary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The expectations that a run meets, for the user to choose from when saving it as a test. */
public final class Candidates {

    /** Of each event, output or label, the first few are offered; a log in every tick would bury the rest. */
    private static final int MOST_PER_NAME = 20;

    private final Set<Expectation> found = new LinkedHashSet<>();
    private final Map<Expectation, Integer> perName = new HashMap<>();
    private final Set<String> delivered = new HashSet<>();

    private Candidates() {}

    /**
     * What happened, in order; then how things stand at the end; then which of the level's events never happened.
     */
    public static List<Expectation> of(Program program, Scenario scenario) {
        Candidates candidates = new Candidates();
        Simulation end =
                scenario.play(program, scenario.ticks(), new LineTracer(candidates::see, warning -> {}, false));
        candidates.addConditions(end.world());
        Vocabulary vocabulary = new Vocabulary(program);
        vocabulary.like(Mention.of(NameKind.SENT_EVENT, "")).types().keySet().stream()
                .filter(name -> !Bus.RESERVED.contains(name) || vocabulary.has(Mention.of(NameKind.HEARD_EVENT, name)))
                .filter(name -> !candidates.delivered.contains(name))
                .map(Happening::never)
                .forEach(candidates.found::add);
        return List.copyOf(candidates.found);
    }

    private void see(Obj line) {
        Happening happening = Happening.of(line);
        if (happening == null) {
            return;
        }
        if (happening.kind() == Happening.Kind.EVENT && !line.get("dropped").asBool(false)) {
            delivered.add(line.get("name").asText(""));
        }
        String key = happening.kind().key();
        if (perName.merge(
                        new Happening(
                                happening.kind(), Obj.of(key, happening.json().get(key))),
                        1,
                        Integer::sum)
                <= MOST_PER_NAME) {
            found.add(happening.kind() == Happening.Kind.ERROR ? happening.atAnyTime() : happening);
        }
    }

    private void addConditions(SimulatedWorld world) {
        LevelRun run = world.run();
        run.variables().values().forEach((name, value) -> addVariable(Obj.EMPTY.with("variable", name), value));
        for (LiveEntity entity : run.entities().all()) {
            Set<String> names = new LinkedHashSet<>(entity.scope().values().keys());
            entity.behaviours()
                    .forEach(behaviour -> behaviour
                            .scopes()
                            .forEach(scope -> names.addAll(scope.values().keys())));
            names.forEach(name -> addVariable(
                    Obj.EMPTY.with("variable", name).with("entity", entity.name()),
                    entity.scopeOf(name).values().get(name)));
        }
        world.texts()
                .forEach((slot, text) -> found.add(new Condition(
                        Condition.Kind.TEXT, Obj.EMPTY.with("text", slot).with("value", text))));
        for (LiveEntity entity : run.entities().all()) {
            if (!entity.plan().isLevel()) {
                Obj json = Obj.EMPTY.with("entity", entity.name()).with("inWorld", Value.of(entity.isInWorld()));
                found.add(new Condition(Condition.Kind.ENTITY, json));
                Vec position = world.position(entity);
                if (entity.isInWorld() && !position.equals(entity.plan().spec().position())) {
                    found.add(new Condition(
                            Condition.Kind.ENTITY,
                            json.with(
                                    "position",
                                    Comparison.rounded(
                                            position.toJson(run.program().threeD())))));
                }
            }
        }
    }

    private void addVariable(Obj json, Value value) {
        found.add(new Condition(Condition.Kind.VARIABLE, json.with("value", Comparison.rounded(Values.encode(value)))));
    }
}
