package dev.tickwire;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Warning;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets a level up, runs it, and gives what happened in short forms that read well in an assertion. */
public final class Runs {

    private final List<Obj> lines = new ArrayList<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final Map<Integer, List<Step>> steps = new TreeMap<>();
    private Content content;
    private Catalog catalog = Catalog.standard();
    private Program game;
    private int seed = 1;
    private boolean physics;
    private Simulation simulation;

    private Runs(Content content) {
        this.content = content;
    }

    public static Runs level() {
        return new Runs(Level.EMPTY);
    }

    public static Runs of(Content content) {
        return new Runs(content);
    }

    public static Runs lone(Graphs graph) {
        return new Runs(graph.build());
    }

    /** Adds an entity of the game's class Thing, with these graphs as its behaviours; the first is attached. */
    public Runs entity(String name, Graphs... behaviours) {
        Entity entity = Entity.of("Thing").withName(name);
        for (int i = 0; i < behaviours.length; i++) {
            blueprint(name + i, behaviours[i]);
            entity = entity.withBinding(i == 0 ? Entity.ATTACH_EVENT : "on" + i, new Str(name + i));
        }
        return with(entity);
    }

    public Runs entityJson(String entity) {
        return with(new Entity(json(entity).asObj()));
    }

    private Runs with(Entity entity) {
        List<Entity> entities = new ArrayList<>(content.asLevel().entities());
        entities.add(entity);
        content = content.asLevel().withEntities(entities);
        return this;
    }

    public Runs blueprint(String name, Graphs graph) {
        content = content.withBlueprint(name, graph.build());
        return this;
    }

    public Runs settings(String settings) {
        content =
                content.asLevel().withSettings(new LevelSettings(json(settings).asObj()));
        return this;
    }

    public Runs types(GameTypes types) {
        catalog = new Catalog(types);
        return this;
    }

    /** Without this, bodies only follow their velocities. */
    public Runs physics() {
        physics = true;
        return this;
    }

    public Runs seed(int value) {
        seed = value;
        return this;
    }

    /** Adds a step, written as in a scenario but without its tick. */
    public Runs at(int tick, String step) {
        steps.computeIfAbsent(tick, unused -> new ArrayList<>())
                .add(Step.read(json(step).asObj()));
        return this;
    }

    /** Fires a lone blueprint's input. */
    public Runs input(int tick, String input, String value) {
        return at(tick, "{'input': '" + input + "', 'value': " + value + "}");
    }

    public Content content() {
        return content;
    }

    /** Runs a level of a game in place of this one's content. */
    public Runs in(Program level) {
        game = level;
        return this;
    }

    public Program program() {
        return game != null ? game : Program.of("L", content, catalog);
    }

    public Scenario scenario(int ticks) {
        return new Scenario(null, ticks, seed, physics, steps, Arr.EMPTY);
    }

    public Runs run(int ticks) {
        return play(ticks, false);
    }

    public Runs runWithNodes(int ticks) {
        return play(ticks, true);
    }

    private Runs play(int ticks, boolean nodes) {
        simulation = scenario(ticks).play(program(), ticks, new LineTracer(lines::add, warnings::add, nodes));
        return this;
    }

    public Simulation simulation() {
        return simulation;
    }

    public List<Obj> lines() {
        return lines;
    }

    public List<Warning> warnings() {
        return warnings;
    }

    /** For each line of a kind, the given fields, joined by spaces. */
    public List<String> fields(String kind, String... keys) {
        return lines.stream()
                .filter(line -> kind.equals(line.get("kind").asText()))
                .map(line -> Stream.of(keys)
                        .map(key -> Values.display(Values.decode(line.get(key))))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    public List<String> labels() {
        return fields("log", "label");
    }

    /** Each log line as {@code label value}. It is an assertion error if the run had a script error. */
    public List<String> logs() {
        assertThat(errors()).isEmpty();
        return fields("log", "label", "value");
    }

    /** Each log line as {@code tick label value}, from a run without script errors. */
    public List<String> timedLogs() {
        assertThat(errors()).isEmpty();
        return fields("log", "tick", "label", "value");
    }

    public List<String> errors() {
        return fields("error", "message");
    }
}
