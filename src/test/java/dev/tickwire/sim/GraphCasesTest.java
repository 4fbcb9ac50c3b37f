package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Graphs run as gg-web-engine runs them. Where it skips an unregistered type, Tickwire takes it for the game's own. */
class GraphCasesTest {

    private static final Catalog CATALOG =
            new Catalog(new GameTypes(RecordedCases.nodeTypes(), List.of(), List.of(), List.of()));

    /** What differs for that reason. */
    private static final Map<String, String> ASSUMING_THE_TYPE_EXISTS = Map.of(
            "unknown type: node and each of its links skipped",
            "{'expectedTriggers': [['a', 'in', 1], ['x', 'in', 1], ['c', 'in', 1]], 'expectedWarnings': {'kinds': ['unknown-node-type']}}",
            "duplicate node id: later unknown type leaves the earlier node",
            "{'expectedOutputs': [], 'triggersBeforeEachOutput': []}");

    @TestFactory
    Stream<DynamicTest> aGraphDoesWhatTheEngineDid() {
        return RecordedCases.each("graphs.json", recorded -> {
            Map<String, Value> expected = recorded.asObj().toMap();
            expected.putAll(Graphs.json(ASSUMING_THE_TYPE_EXISTS.getOrDefault(
                            recorded.get("name").asText(), "{}"))
                    .asObj()
                    .toMap());
            check(Obj.of(expected));
        });
    }

    private static void check(Obj recorded) {
        Blueprint blueprint = new Blueprint(recorded.get("blueprint").asObj());
        if (RecordedCases.texts(recorded.get("expectedThrows")).contains("construct")) {
            assertThatThrownBy(() -> Program.of("L", blueprint, CATALOG)).isInstanceOf(LoadRefused.class);
            return;
        }
        List<Value> triggers = new ArrayList<>();
        List<Value> outputs = new ArrayList<>();
        List<Value> triggersBeforeOutputs = new ArrayList<>();
        List<Obj> errors = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Consumer<Obj> lines = line -> {
            switch (line.get("kind").asText("")) {
                case "node" -> triggers.add(Arr.of(line.get("node"), line.get("pin"), line.get("value")));
                case "output" -> {
                    outputs.add(Arr.of(line.get("name"), line.get("value")));
                    triggersBeforeOutputs.add(Value.of(triggers.size()));
                }
                case "error" -> errors.add(line);
                default -> {}
            }
        };
        Simulation simulation = new Simulation(Program.of("L", blueprint, CATALOG), 1, false);
        Tracer tracer = new LineTracer(lines, warning -> warnings.add(warning.code()), true);
        simulation.tick(List.of(), tracer);
        RunningGraph graph = simulation.world().body(Content.LONE).graphs().get(0);
        for (Value stimulus : recorded.get("stimuli").items()) {
            if (stimulus.asObj().has("dispose")) {
                graph.behaviour().dispose();
            } else {
                graph.trigger(stimulus.get("input").asText(""), stimulus.get("value"));
            }
        }

        assertThat(triggers).isEqualTo(recorded.get("expectedTriggers").items());
        assertThat(outputs).isEqualTo(recorded.get("expectedOutputs").items());
        assertThat(triggersBeforeOutputs)
                .isEqualTo(recorded.get("triggersBeforeEachOutput").items());
        assertThat(warnings)
                .isEqualTo(RecordedCases.texts(recorded.get("expectedWarnings").get("kinds")));
        assertThat(errors)
                .hasSize(recorded.get("expectedThrows").items().size()
                        + (int) recorded.get("expectedDeferredErrors").asNumber(0));
    }
}
