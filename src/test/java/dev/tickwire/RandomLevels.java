package dev.tickwire;

import static dev.tickwire.Graphs.json;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.Library;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Seeded random levels that use the whole library, with a scenario for each. They load, and are full of script errors,
 * cycles, removals and cascades on purpose.
 */
public final class RandomLevels {

    /** A level, and steps to run it with. */
    public record Case(Level level, Scenario scenario) {

        public Program program() {
            return Program.of("Random", level, Catalog.standard());
        }
    }

    private static final int TICKS = 12;
    private static final int MOST_LINES = 3000;
    private static final int MOST_SPAWNS = 30;
    private static final List<String> ENTITIES = List.of("A", "B", "C", "D");
    private static final List<String> EVENTS = List.of("ping", "pong");
    private static final List<String> VARIABLES = List.of("score", "own");
    private static final List<String> URLS = List.of("a.png", "b.png");
    private static final List<String> SOURCES =
            List.of("OnStart", "OnTick", "OnEvent", "Listen", "OnDispatch", "OnGlobal", "OnTrigger", "Interval");
    private static final List<String> COMMON = List.of(
            "Log", "Emit", "EmitTo", "Delay", "Counter", "Dispatch", "Increment", "Random", "Branch", "Sequence");
    private static final List<String> EXPRESSIONS = List.of(
            "value",
            "vars.score + 1",
            "vars.own",
            "self",
            "self.position",
            "local.kept",
            "count(`Trigger`)",
            "time > 0.05",
            "[value, self.name]",
            "1 / 3");
    private static final Catalog CATALOG = Catalog.standard();

    private final Random random;
    private Level level = Level.EMPTY;

    private RandomLevels(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    public static Case of(long seed) {
        RandomLevels maker = new RandomLevels(seed);
        Case made;
        do {
            made = new Case(maker.level(), maker.scenario());
        } while (!isQuick(made));
        return made;
    }

    /** Now and then, spawns or events multiply; such a level would make every law slow to check. */
    private static boolean isQuick(Case made) {
        int[] lines = {0};
        Consumer<Obj> counter = line -> {
            lines[0] += line.get("kind").equals(new Str("added")) ? MOST_LINES / MOST_SPAWNS : 1;
            if (lines[0] > MOST_LINES) {
                throw new CancellationException();
            }
        };
        try {
            made.scenario().play(made.program(), TICKS, new LineTracer(counter, warning -> {}, true));
            return true;
        } catch (CancellationException tooBusy) {
            return false;
        }
    }

    private Level level() {
        for (int i = 0; i < 4; i++) {
            level = level.withBlueprint("g" + i, blueprint(i));
        }
        List<Entity> entities = new ArrayList<>();
        ENTITIES.forEach(name -> entities.add(entity().withName(name)));
        LevelSettings settings = level.settings()
                .withVariables(json("{'score': 0}").asObj())
                .withParents(json(pick(List.of("{'B': 'A', 'C': 'B'}", "{'A': 'D'}", "{}")))
                        .asObj())
                .withTags(json("{'A': ['red'], 'Shot': ['red']}").asObj())
                .withTemplates(Obj.of("Shot", entity().json()))
                .withBlueprint(random.nextBoolean() ? "g3" : null);
        return level.withEntities(entities).withSettings(settings);
    }

    private Entity entity() {
        boolean trigger = random.nextBoolean();
        Entity entity = new Entity(Entity.of(trigger ? "Trigger" : "Primitive")
                        .json()
                        .with("shape", "BOX")
                        .with("position", position()))
                .withConfig(json("{'dimensions': {'x': 10, 'y': 10}}").asObj());
        List<String> events = List.of(
                "onSpawned$",
                trigger ? "onEntityEntered" : "onCollisionStart",
                trigger ? "onEntityLeft" : "onRemoved$",
                "tick$");
        for (int i = 0; i < events.size(); i++) {
            if (random.nextInt(i + 2) == 0 || (i == 0 && random.nextBoolean())) {
                entity = entity.withBinding(events.get(i), binding());
            }
        }
        return entity;
    }

    private Value binding() {
        String blueprint = "g" + random.nextInt(4);
        return switch (random.nextInt(10)) {
            case 0 -> json("{'type': 'Log', 'settings': {'label': 'inline'}}");
            case 1 -> json(pick(List.of("'RemoveEntity'", "{'type': 'RemoveEntity', 'settings': {'dispose': true}}")));
            case 2, 3 -> StructureNodes.subgraphBinding(blueprint, Obj.EMPTY.with("own", random.nextInt(9)));
            default -> new Str(blueprint);
        };
    }

    /** It nests only blueprints with a lower number. */
    private Blueprint blueprint(int number) {
        Graphs graph = Graphs.graph()
                .node(
                        "vars",
                        "Variables",
                        "{'variables': {'own': 1}, 'scope': '" + pick(List.of("behaviour", "entity")) + "'}")
                .node("entry", "Relay")
                .input("in", "entry");
        List<String> outputs = new ArrayList<>(List.of("entry.out"));
        List<String> inputs = new ArrayList<>(List.of("entry.in"));
        int size = 4 + random.nextInt(8);
        for (int i = 0; i < size; i++) {
            GraphNode node = number > 0 && random.nextInt(12) == 0
                    ? GraphNode.of("n" + i, "Subgraph").withSetting("blueprint", new Str("g" + random.nextInt(number)))
                    : node("n" + i, i < 2 ? pick(SOURCES) : random.nextBoolean() ? pick(COMMON) : anyType());
            graph.node(node.id(), node.type(), node.settings());
            Signature pins = CATALOG.signature(node, level);
            for (Input input : pins.inputs()) {
                // Until such a pin has fired, the name means another variable than afterwards, and no rename can suit
                // both.
                if (input.name().equals("entity") && pins.settings().get(0).names(Naming.Subject.VARIABLE)) {
                    continue;
                }
                inputs.add(node.id() + "." + input.name());
                if (input.role() == Input.Role.TRIGGER || random.nextInt(8) == 0) {
                    graph.link(pick(outputs), node.id() + "." + input.name());
                }
            }
            pins.outputs().forEach(output -> outputs.add(node.id() + "." + output.name()));
        }
        if (random.nextInt(6) == 0) {
            graph.link(pick(outputs), pick(inputs));
        }
        return graph.output("done", pick(outputs)).build();
    }

    private String anyType() {
        String type = pick(Library.ALL).name();
        return type.equals("Subgraph") || type.equals("Variables") ? "Relay" : type;
    }

    private GraphNode node(String id, String type) {
        GraphNode node = GraphNode.of(id, type);
        for (Setting setting : CATALOG.signature(node, level).settings()) {
            if (setting.required()
                    || setting.name().equals("seconds")
                    || setting.name().equals("url")
                    || random.nextBoolean()) {
                node = node.withSetting(setting.name(), valueFor(setting));
            }
        }
        return node;
    }

    private Value valueFor(Setting setting) {
        if (!setting.choices().isEmpty()) {
            return new Str(pick(setting.choices()));
        }
        if (setting.naming() != null && setting.type() != ValueType.LIST) {
            boolean declares = setting.naming().use() == Naming.Use.DECLARES;
            return new Str(declares ? "phase" : nameOf(setting.naming().subject()));
        }
        return switch (setting.type()) {
            case NUMBER ->
                Value.of(setting.name().equals("seconds") ? random.nextInt(5) * 0.02 : 1 + random.nextInt(3));
            case BOOLEAN ->
                Value.of(
                        random.nextInt(4) == 0
                                ? !setting.fallback().asBool(false)
                                : setting.fallback().asBool(false));
            case TEXT -> new Str(pick(URLS));
            case TEMPLATE -> new Str("{value} and {vars.score}");
            case VECTOR -> position();
            case LIST -> json("['x', 'y']");
            default -> random.nextBoolean() ? value() : json("{'$expr': '" + pick(EXPRESSIONS) + "'}");
        };
    }

    private String nameOf(Naming.Subject subject) {
        return switch (subject) {
            case LEVEL -> "Random";
            case BUS_EVENT, TREE_EVENT, GLOBAL_EVENT -> pick(EVENTS);
            case VARIABLE -> pick(VARIABLES);
            case ENTITY, ENTITY_CLASS_OR_TAG -> pick(ENTITIES);
            case LOCAL -> "kept";
            case CLASS -> "Trigger";
            case TAG -> "red";
            case TEMPLATE -> "Shot";
            case BLUEPRINT -> "g0";
            case KEY -> "E";
            case CHOICE -> "x";
        };
    }

    private Scenario scenario() {
        Map<Integer, List<Step>> steps = new TreeMap<>();
        for (int i = 0; i < 10; i++) {
            steps.computeIfAbsent(1 + random.nextInt(TICKS), unused -> new ArrayList<>())
                    .add(step());
        }
        steps.put(
                0,
                URLS.stream()
                        .<Step>map(url ->
                                new Step.Resource(url, random.nextInt(3) * 0.02, random.nextInt(3) == 0, Null.NULL))
                        .toList());
        return new Scenario(null, TICKS, random.nextInt(100), false, steps, Arr.EMPTY);
    }

    private Step step() {
        return switch (random.nextInt(7)) {
            case 0 -> new Step.Emit(pick(EVENTS), null, value());
            case 1 -> new Step.Emit(pick(EVENTS), pick(ENTITIES), value());
            case 2 -> new Step.SetVariable(null, "score", Value.of(random.nextInt(5)));
            case 3 -> random.nextBoolean() ? new Step.Press("E") : new Step.Release("E");
            case 4 -> new Step.Fire(pick(ENTITIES), "onEntityEntered", Values.encode(new EntityRef(pick(ENTITIES))));
            default -> new Step.Move(pick(ENTITIES), position());
        };
    }

    private Obj position() {
        return Obj.EMPTY.with("x", 8 * random.nextInt(5)).with("y", 0);
    }

    private Value value() {
        return json(pick(List.of("null", "0", "2", "0.1", "true", "'B'", "[1, 2]", "{'x': 1, 'y': 2}")));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
