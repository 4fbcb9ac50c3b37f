package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Levels load and bind as in gg-web-engine. Where it skips an unregistered name, Tickwire takes it for the game's own. */
class LevelCasesTest {

    private static final Catalog CATALOG = new Catalog(new GameTypes(
            RecordedCases.nodeTypes(),
            TypesFormat.read(Graphs.json("{'classes': {'Thing': {'events': {'onA': {}, 'onB': {}}}}}"))
                    .classes(),
            List.of(),
            List.of()));

    @TestFactory
    Stream<DynamicTest> aLevelDoesWhatTheEngineDid() {
        return RecordedCases.each("levels.json", LevelCasesTest::check);
    }

    /** Only Primitive adds itself to the world, so it plays the part of SelfAdding. */
    private static Level levelOf(Value recorded) {
        Level level = new Level(recorded.get("level").asObj());
        Obj primitive = Graphs.json("{'class': 'Primitive', 'shape': 'CIRCLE', 'config': {'radius': 1}}")
                .asObj();
        return level.withEntities(level.entities().stream()
                .map(entity -> entity.className().equals("SelfAdding")
                        ? new Entity(primitive).withName(entity.name()).withEvents(entity.events())
                        : entity)
                .toList());
    }

    private static void check(Value recorded) {
        Level level = levelOf(recorded);
        if (recorded.get("expectedLoadFails").asBool(false)) {
            assertThatThrownBy(() -> Program.of("L", level, CATALOG)).isInstanceOf(LoadRefused.class);
            return;
        }
        List<Obj> lines = new ArrayList<>();
        List<Warning> warnings = new ArrayList<>();
        Tracer tracer = new LineTracer(lines::add, warnings::add, false);
        Simulation simulation = new Simulation(Program.of("L", level, CATALOG), 1, false);
        simulation.tick(List.of(), tracer);
        for (Value step : recorded.get("steps").items()) {
            if (step.asObj().has("tick")) {
                simulation.tick(List.of(), step.get("tick").asNumber(0) / 1000, tracer);
            } else if (step.asObj().has("unload")) {
                simulation.run().entities().disposeAll();
            } else {
                new Step.Fire(step.get("fire").asText(""), step.get("event").asText(""), valueOf(step.get("value")))
                        .applyTo(simulation.world());
            }
        }

        assertThat(ofKind(lines, "log").map(line -> Values.display(Arr.of(line.get("label"), line.get("value")))))
                .containsExactlyElementsOf(RecordedCases.texts(recorded.get("expectedProbes")));
        assertThat(names(simulation, entity -> entity.isInWorld() && !entity.answersTo("Nope")))
                .isEqualTo(RecordedCases.texts(recorded.get("expectedInWorld")));
        assertThat(names(simulation, LiveEntity::isDisposed))
                .isEqualTo(RecordedCases.texts(recorded.get("expectedDisposed")));
        assertThat(warnings.stream().map(Warning::code)).containsExactlyElementsOf(warningsOf(recorded));
        assertThat(ofKind(lines, "error"))
                .hasSize((int) recorded.get("expectedDeferredErrors").asNumber(0));
    }

    /** A binding to a name that nobody declared is one to a node type of the game's. */
    private static List<String> warningsOf(Value recorded) {
        boolean malformed = recorded.get("name").asText("").startsWith("array");
        return RecordedCases.texts(recorded.get("expectedWarnings").get("kinds")).stream()
                .map(kind -> !malformed && (kind.equals("binding-unresolved") || kind.equals("binding-unknown-type"))
                        ? "unknown-node-type"
                        : kind)
                .toList();
    }

    private static Value valueOf(Value written) {
        if (written.get("collisionWith") instanceof Str name) {
            return Obj.of("entity", new EntityRef(name.value()));
        }
        return written.get("entity") instanceof Str name ? new EntityRef(name.value()) : written;
    }

    private static Stream<Obj> ofKind(List<Obj> lines, String kind) {
        return lines.stream().filter(line -> kind.equals(line.get("kind").asText()));
    }

    private static List<String> names(Simulation simulation, Predicate<LiveEntity> which) {
        return simulation.run().entities().all().stream()
                .filter(which)
                .map(LiveEntity::name)
                .toList();
    }
}
