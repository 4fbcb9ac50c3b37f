package dev.tickwire.sim;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Games;
import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Arr;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.expect.Candidates;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Expectation;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.TestRun;
import dev.tickwire.sim.expect.Verdict;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class LevelChangeTest {
    private static final String PLAYER =
            "{'class': 'Player', 'name': '%s', 'position': {'x': 0, 'y': 0}, 'config': {'gravity': 0, 'airControlFactor': 1000}}";

    /** Scores and goes on when it hears "exit". */
    private static Graphs exit(String to) {
        return graph().node("on", "OnEvent", "{'name': 'exit'}")
                .node("up", "Increment", "{'name': 'score'}")
                .node("go", "GoToLevel", "{'level': '" + to + "'}")
                .chain("on", "up", "go");
    }

    private static Graphs greeting(String label) {
        return graph().node("start", "OnStart")
                .node("both", "Value", "{'value': {'$expr': '[vars.score, time]'}}")
                .logs(label)
                .chain("start", "both", label);
    }

    private static Games game() {
        return new Games("{'score': 0}")
                .level("one", Runs.level().entity("Door", exit("two")).entity("Sign", greeting("one")))
                .level(
                        "two",
                        Runs.level()
                                .entity("Gate", exit("one"))
                                .entity("Sign", greeting("two"))
                                .entity(
                                        "Bell",
                                        graph().node("key", "OnKey", "{'key': 'B'}")
                                                .node("ring", "Emit", "{'name': 'rang'}")
                                                .link("key.pressed", "ring")))
                .level("spare", Runs.level().entity("Ghost"));
    }

    private static Verdict test(Program first, String rest) {
        return TestRun.of(first, json("{'version': 2, 'ticks': 9, " + rest + "}"), new Coverage());
    }

    @Test
    void ticksAndGameVariablesGoOnWhileTheLevelsOwnTimeStartsAnew() {
        Runs run = Runs.level()
                .in(game().from("one"))
                .at(3, "{'emit': 'exit'}")
                .at(5, "{'emit': 'exit'}")
                .run(6);
        assertThat(run.fields("level", "tick", "name")).containsExactly("3 two", "5 one");
        assertThat(run.timedLogs()).containsExactly("0 one [0, 0]", "3 two [1, 0]", "5 one [2, 0]");
    }

    @Test
    void aLevelIsPlannedOnceAndOnlyWhenTheGameGoesThere() {
        Games game = game();
        Runs run = Runs.level().in(game.from("one")).run(2);
        assertThat(game.planned).containsExactly("one");
        run.at(1, "{'emit': 'exit'}")
                .at(2, "{'emit': 'exit'}")
                .at(3, "{'emit': 'exit'}")
                .run(3);
        assertThat(game.planned).containsExactly("one", "two");
    }

    @Test
    void aGameVariableOutlivesARestartAndALevelsOwnHidesIt() {
        Graphs again = graph().node("on", "OnEvent", "{'name': 'again'}")
                .node("up", "Increment", "{'name': 'score'}")
                .node("restart", "RestartLevel")
                .chain("on", "up", "restart");
        Games game = new Games("{'score': 0}")
                .level("one", Runs.level().entity("A", again, exit("two")).entity("Sign", greeting("one")))
                .level(
                        "two",
                        Runs.level()
                                .settings("{'variables': {'score': {'$expr': 'vars.score + 10'}}}")
                                .entity("A", exit("one"))
                                .entity("Sign", greeting("two")));
        Runs run = Runs.level()
                .in(game.from("one"))
                .at(1, "{'emit': 'again'}")
                .at(2, "{'emit': 'exit'}")
                .at(3, "{'emit': 'exit'}")
                .run(3);
        assertThat(run.logs()).containsExactly("one [0, 0]", "one [1, 0]", "two [12, 0]", "one [2, 0]");
    }

    @Test
    void theLastWishForALevelWinsOverOthersAndOverARestart() {
        Graphs wishes = graph().node("start", "OnStart")
                .node("a", "GoToLevel", "{'level': 'one'}")
                .node("b", "GoToLevel", "{'level': 'two'}")
                .node("again", "RestartLevel")
                .link("start", "a")
                .link("start", "b")
                .link("start", "again");
        Runs run = Runs.level()
                .in(game().level("first", Runs.level().entity("A", wishes)).from("first"))
                .run(2);
        assertThat(run.fields("level", "tick", "name")).containsExactly("0 two");
        assertThat(run.fields("restart")).isEmpty();
    }

    @Test
    void levelsThatSendEachOtherOnAtOnceTakeATickEach() {
        Function<String, Runs> relay = to -> Runs.level()
                .entity(
                        "A",
                        graph().node("start", "OnStart")
                                .node("go", "GoToLevel", "{'level': '" + to + "'}")
                                .chain("start", "go"));
        Program first = new Games("{}")
                .level("a", relay.apply("b"))
                .level("b", relay.apply("a"))
                .from("a");
        assertThat(Runs.level().in(first).run(2).fields("level", "tick", "name"))
                .containsExactly("0 b", "1 a", "2 b");
    }

    @Test
    void aLevelThatCannotBeGoneToIsAScriptErrorAndTheRunStays() {
        Runs broken = Runs.level().entity("Twin").entity("Twin");
        Games game = new Games("{'score': 0}")
                .level("one", Runs.level().entity("A", exit("tow"), exit("two")))
                .level("two", broken);
        Runs run = Runs.level().in(game.from("one")).at(1, "{'emit': 'exit'}").run(2);
        assertThat(run.errors())
                .satisfiesExactly(
                        error -> assertThat(error).endsWith("the project has no level \"tow\""),
                        error -> assertThat(error).contains("level \"two\" cannot be loaded: ", "Twin"));
        assertThat(run.simulation().program().level()).isEqualTo("one");

        Runs alone = Runs.level().settings("{'variables': {'score': 0}}").entity("A", exit("two"));
        assertThat(alone.at(1, "{'emit': 'exit'}").run(1).errors())
                .singleElement()
                .asString()
                .contains("needs a project");
    }

    @Test
    void aKeyHeldPastALevelWithoutAPlayerSteersTheNextOne() {
        Games game = new Games("{'score': 0}")
                .level("one", Runs.level().entityJson(PLAYER.formatted("Hero")).entity("A", exit("pause")))
                .level("pause", Runs.level().entity("A", exit("two")))
                .level("two", Runs.level().entityJson(PLAYER.formatted("Other")));
        Runs run = Runs.level()
                .in(game.from("one"))
                .physics()
                .at(1, "{'press': 'D'}")
                .at(2, "{'emit': 'exit'}")
                .at(3, "{'emit': 'exit'}")
                .run(30);
        assertThat(run.simulation().world().body("Other").position().x()).isPositive();
    }

    @Test
    void aScenarioStartsInAnyLevelWithItsVariablesAndExpectsLevels() {
        String steps = "'variables': {'score': 4}, 'steps': [{'tick': 2, 'emit': 'exit'}], ";
        Verdict met = test(
                game().from("two"),
                steps
                        + "'expect': [{'level': 'one', 'tick': 2}, {'inLevel': 'two', 'tick': 1}, {'inLevel': 'one'}, {'variable': 'score', 'value': 5}, {'entity': 'Door'}]");
        assertThat(met).matches(Verdict::passed);

        assertThat(test(game().from("two"), steps + "'expect': [{'level': 'one', 'tick': 3}, {'inLevel': 'two'}]")
                        .failures())
                .containsExactly(
                        new Failure(3, "change to level \"one\" in tick 3", "change to level \"one\" in tick 2"),
                        new Failure(9, "the game is in level \"two\" at the end", "it is in level \"one\""));
    }

    @Test
    void aScenariosNamesMustBeOfALevelThatItCanReach() {
        Verdict verdict = test(
                game().from("one"),
                "'variables': {'scor': 1}, 'expect': [{'event': 'rang', 'never': true}, {'entity': 'Ghost'}, {'level': 'spare', 'never': true}]");
        assertThat(verdict.refusals())
                .satisfiesExactly(
                        why -> assertThat(why).startsWith("variables.scor: ").contains("Did you mean \"score\""),
                        why -> assertThat(why).startsWith("expect[1].entity: "),
                        why -> assertThat(why).startsWith("expect[2].level: the level leads to no level \"spare\""));
    }

    @Test
    void allThatIsOfferedOfARunAcrossLevelsPassesAsATest() {
        Program first = game().from("one");
        Scenario run = Scenario.read(
                json(
                        "{'version': 2, 'ticks': 9, 'variables': {'score': 4}, 'steps': [{'tick': 2, 'emit': 'exit'}, {'tick': 4, 'press': 'B'}]}"));
        List<Expectation> offered = Candidates.of(first, run);
        assertThat(offered)
                .map(Expectation::describe)
                .contains(
                        "change to level \"two\" in tick 2",
                        "the game is in level \"two\" at the end",
                        "variable score is 5 at the end");
        Coverage coverage = new Coverage();
        Verdict verdict =
                TestRun.of(first, run.toJson().with("expect", Arr.of(offered, Expectation::toJson)), coverage);
        assertThat(verdict).matches(Verdict::passed);
        assertThat(coverage.neverRan(first.sibling("two").content()))
                .map(Coverage.Missed::blueprint)
                .containsOnly("Gate0");
    }
}
