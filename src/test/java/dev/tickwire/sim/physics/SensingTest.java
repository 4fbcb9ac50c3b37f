package dev.tickwire.sim.physics;

import static dev.tickwire.sim.physics.Stages.STATIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Runs;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SensingTest {
    private static Runs street(Stages stage) {
        return stage.ground()
                .entityJson(stage.player(0, 0, ""))
                .entityJson(stage.trigger("Fog", 2, 1, 1, 2))
                .entityJson(stage.box("Wall", 5, 1, 2, 2, STATIC))
                .entityJson(stage.ball("Behind", 9, 1, 1, STATIC))
                .entityJson(stage.ball("Above", 5, 6, 1, STATIC));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aRayPassesThroughTriggersAndWhereItStartsAndStopsAtTheFirstSolid(Stages stage) {
        Runs runs = new Boss(street(stage))
                .at(0, "Raycast", "{'from': 'P', 'relative': true, 'to': " + stage.at(20, 0) + "}", "hit")
                .at(0, "Raycast", "{'from': 'P', 'relative': true, 'to': " + stage.at(3.9, 0) + "}", "miss")
                .at(0, "Raycast", "{'from': " + stage.at(5, 3) + ", 'to': 'Above'}", "hit")
                .at(0, "Raycast", "{'from': " + stage.at(5, 1) + ", 'to': 'Above'}", "hit")
                .given()
                .run(0);
        assertThat(runs.labels()).containsExactly("hit", "miss", "hit", "hit");
        List<Value> hits = runs.lines().stream()
                .map(line -> Values.decode(line.get("value")))
                .filter(Obj.class::isInstance)
                .toList();
        assertThat(hits).extracting(hit -> Values.display(hit.get("entity"))).containsExactly("Wall", "Above", "Wall");
        assertThat(hits)
                .extracting(hit -> hit.get("distance").asNumber(-1) / stage.unit)
                .containsExactly(4.0, 2.0, 0.0);
        assertThat(Vec.of(hits.get(0).get("normal"))).isEqualTo(new Vec(-1, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(Stages.class)
    void aWallHidesWhatIsBehindIt(Stages stage) {
        Runs runs = new Boss(street(stage))
                .at(1, "CanSee", "{'viewer': 'Behind', 'entity': 'P'}", "true", "false")
                .at(1, "CanSee", "{'viewer': 'Above', 'entity': 'P'}", "true", "false")
                .given()
                .run(1);
        assertThat(runs.labels()).containsExactly("false", "true");
    }

    @Test
    void theSceneIsShownARayForHalfASecond() {
        Runs runs = new Boss(street(Stages.METRES))
                .at(1, "CanSee", "{'viewer': 'Behind', 'entity': 'P'}")
                .given();
        assertThat(runs.run(30).simulation().world().rays())
                .singleElement()
                .satisfies(ray -> assertThat(ray.stop().x()).isCloseTo(6, within(1e-6)));
        assertThat(runs.run(31).simulation().world().rays()).isEmpty();
    }
}
