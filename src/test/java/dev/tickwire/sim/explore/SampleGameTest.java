package dev.tickwire.sim.explore;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.explore.Finding.Kind;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Faults that are planted in the sample platformer, which has lives, checkpoints and a key to restart. */
class SampleGameTest {
    private static Exploration explore(UnaryOperator<List<Value>> change, long ticks) {
        Obj sample = SampleFiles.level("hill-run").json();
        Level level = new Level(sample.with(
                "entities", new Arr(change.apply(sample.get("entities").items()))));
        return Explorer.explore(
                Program.of("hill", level, Catalog.standard()),
                "arrived",
                1,
                new Budget(ticks, null),
                Explorer.Progress.NONE);
    }

    private static Value trigger(String name, int x, int y, String onEnter) {
        return json("{'class':'Trigger','name':'" + name + "','position':{'x':" + x + ",'y':" + y
                + "},'config':{'dimensions':{'x':20,'y':20}},'events':{'onEntityEntered':" + onEnter + "}}");
    }

    @Test
    void aLeverThatTakesTheStoneAwayAndAFailingAssertAreFound() {
        Value lever = trigger("Lever", -460, -100, "{'type':'Destroy','settings':{'target':'Stone'}}");
        Value trap = trigger(
                "Trap",
                880,
                -180,
                "{'type':'Assert','settings':{'condition':{'$expr':'vars.lives == 3'},'message':'hurt'}}");
        Exploration found = explore(
                entities ->
                        Stream.concat(entities.stream(), Stream.of(lever, trap)).toList(),
                400_000);
        assertThat(found.findings())
                .extracting(Finding::kind)
                .filteredOn(kind -> kind != Kind.FALL)
                .containsExactly(Kind.GOAL, Kind.ERROR, Kind.DEAD_END);
        assertThat(found.findings().get(2).words()).contains("Stone is gone", "without a restart");
    }

    @Test
    void withoutTheStoneTheGoalIsNotFound() {
        Exploration found = explore(
                entities -> entities.stream()
                        .filter(each -> !each.get("name").asText("").equals("Stone"))
                        .toList(),
                60_000);
        assertThat(found.miss()).isNotNull();
        assertThat(found.levels().get(0).missedTriggers()).containsExactly("Goal");
    }
}
