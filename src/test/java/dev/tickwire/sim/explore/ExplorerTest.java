package dev.tickwire.sim.explore;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.sim.explore.Finding.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorerTest {
    /** Every finding's scenario is run as a test: that of an error must fail on it, and the others must pass. */
    private static Exploration explore(Runs level, String goal, long ticks) {
        Program program = level.program();
        Exploration found = explore(program, goal, ticks, 2);
        for (Finding finding : found.findings()) {
            Verdict verdict = TestRun.of(program, finding.toJson("level.json"), new Coverage());
            assertThat(verdict.refusals()).as(finding.words()).isEmpty();
            if (finding.kind() == Kind.ERROR) {
                assertThat(verdict.failures())
                        .extracting(failure -> failure.tick())
                        .contains(finding.scenario().ticks());
            } else if (!found.has(Kind.ERROR)) {
                assertThat(verdict.explanation()).as(finding.words()).isEmpty();
            }
        }
        return found;
    }

    private static Exploration explore(Program program, String goal, long ticks, int threads) {
        return Explorer.explore(
                new Expedition(program, goal, 1, new Budget(ticks, null), threads), Explorer.Progress.NONE);
    }

    private static List<String> words(Exploration found, Kind kind) {
        return found.findings().stream()
                .filter(finding -> finding.kind() == kind)
                .map(Finding::words)
                .toList();
    }

    private static Graphs chain(String... typesAndSettings) {
        Graphs graph = graph();
        for (int i = 0; i < typesAndSettings.length; i += 2) {
            graph.node("n" + i, typesAndSettings[i], typesAndSettings[i + 1]);
            if (i > 0) {
                graph.link(
                        "n" + (i - 2) + (typesAndSettings[i - 2].equals("Branch") ? ".true" : ".out"), "n" + i + ".in");
            }
        }
        return graph.input("in", "n0.in");
    }

    private static Graphs unlocks(String door) {
        return chain(
                "Branch",
                "{'condition':{'$expr':'vars.keys > 0'}}",
                "SetVariable",
                "{'name':'keys','value':0}",
                "Destroy",
                "{'target':'" + door + "'}",
                "Destroy",
                "{}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itJumpsToTheGoal(boolean threeD) {
        Exploration found = explore(Courses.jumps(threeD, 4, -1), "won", 120_000);
        assertThat(found.isFine()).isTrue();
        assertThat(found.findings().get(0).name()).isEqualTo("goal");

        assertThat(found.levels().get(0).missedTriggers()).isEmpty();
        assertThat(words(found, Kind.FALL)).contains("The Player falls out of the world from Platform0");
    }

    @Test
    void dawdlingIsLeftOutOfAWay() {
        Program program = new Courses(false)
                .room()
                .trigger("Finish", 10, Courses.wins())
                .level()
                .program();
        try (Expedition expedition = new Expedition(program, "won", 1, new Budget(1_000_000L, null), 2)) {
            Shortener.Aim aim = new Shortener.Aim.Sees(expedition.goalKey);
            List<Hold> holds = Stream.of("A", "", "D", "D", "A", "", "D", "D", "D", "D", "D")
                    .map(key -> new Hold(key.isEmpty() ? List.of() : List.of(key), null, 50))
                    .toList();
            Arrival end = Shortener.replay(expedition, expedition.newSimulation(), holds, aim, () -> false)
                    .latest();
            assertThat(end.tick).isGreaterThan(400);
            List<Hold> shorter = Shortener.shorten(expedition, end, aim, () -> true);
            assertThat(shorter.stream().mapToInt(Hold::ticks).sum()).isBetween(135, 150);
        }
    }

    @Test
    void withoutANeededPlatformTheGoalIsNotFoundButNotCalledImpossible() {
        Exploration found = explore(Courses.jumps(false, 5, 2), "won", 60_000);
        assertThat(found.isFine()).isFalse();
        assertThat(found.miss()).contains("No way to \"won\" was found").doesNotContain("impossible");
        assertThat(found.levels().get(0).missedTriggers())
                .contains("Coin3", "Finish")
                .doesNotContain("Coin1");
        assertThat(found.levels().get(0).missedNodes())
                .extracting(Coverage.Missed::blueprint)
                .contains("Finish");
    }

    @Test
    void aKeySpentOnTheWrongDoorIsADeadEndAndTheRightOneIsNot() {
        Courses course = new Courses(false)
                .room()
                .wall("WrongDoor", -7, "")
                .wall("RightDoor", 7, "")
                .trigger("Key", 2, chain("SetVariable", "{'name':'keys','value':1}", "Destroy", "{}"))
                .trigger("WrongLock", -6, unlocks("WrongDoor"))
                .trigger("RightLock", 6, unlocks("RightDoor"))
                .trigger("Finish", 10, Courses.wins());
        Exploration found = explore(course.level().settings("{'variables':{'keys':0}}"), "won", 400_000);
        assertThat(words(found, Kind.DEAD_END)).singleElement().asString().contains("WrongDoor is gone");
        assertThat(found.isFine()).isTrue();
    }

    @Test
    void aPitThatCannotBeLeftIsADeadEnd() {
        Courses course = new Courses(false).wall("WestWall", -4.5, "").wall("EastWall", 14.5, "");
        course.solid("West", course.at(0, 0, -3), 8, 6, "")
                .solid("East", course.at(10.5, 0, -3), 7, 6, "")
                .solid("PitFloor", course.at(5.5, 0, -5), 3, 2, "")
                .trigger("Finish", 12, Courses.wins());
        assertThat(words(explore(course.level(), "won", 400_000), Kind.DEAD_END))
                .singleElement()
                .asString()
                .startsWith("Once the Player is at PitFloor");
    }

    @Test
    void anAssertThatFailsOnlyAfterADetourIsFound() {
        Courses course = new Courses(false)
                .room()
                .trigger("Lever", -10, chain("SetVariable", "{'name':'pulled','value':true}"))
                .trigger("Plate", 10, chain("Assert", "{'condition':{'$expr':'!vars.pulled'},'message':'both'}"));
        Exploration found = explore(course.level().settings("{'variables':{'pulled':false}}"), null, 40_000);
        assertThat(words(found, Kind.ERROR)).singleElement().asString().endsWith("both");
        assertThat(found.isFine()).isFalse();
    }

    @Test
    void aClockDoesNotHideThreeSwitchesThatMustAllBePressed() {
        Courses course = new Courses(false).room();
        for (int x : List.of(-11, -4, 11)) {
            course.trigger(
                    "Switch" + x,
                    course.at(x, 0, 3.2),
                    chain("SetVariable", "{'name':'on','value':{'$expr':'vars.on + 1'}}", "Destroy", "{}"));
        }
        course.trigger(
                "Finish", 4, chain("Branch", "{'condition':{'$expr':'vars.on == 3'}}", "Emit", "{'name':'won'}"));
        Graphs clock = graph().node("tick", "OnTick")
                .node("set", "SetVariable", "{'name':'clock','value':{'$expr':'vars.clock + value'}}")
                .chain("tick", "set");
        Runs level = course.level().entity("Clock", clock).settings("{'variables':{'on':0,'clock':0}}");
        Exploration found = explore(level, "won", 120_000);
        assertThat(found.isFine()).isTrue();
        assertThat(found.effort().states()).isLessThan(400);
    }

    @Test
    void itPressesKeysAndAnswersWhereThereIsNoPlayer() {
        Graphs menu = graph().node("key", "OnKey", "{'key':'Enter'}")
                .node("ask", "Ask", "{'text':'Well?','choices':['No','Perhaps','Yes']}")
                .node("wait", "Delay", "{'seconds':12}")
                .node("yes", "Emit", "{'name':'Yes / No?'}")
                .link("key.pressed", "ask.in")
                .link("ask.2", "wait.in")
                .link("wait.out", "yes.in");
        Exploration found = explore(Runs.level().entity("Menu", menu), null, 100_000);
        assertThat(found.events()).containsExactly("Yes / No?");
        assertThat(found.findings()).extracting(Finding::name).containsExactly("event-yes-no-");
    }

    @Test
    void aFallThatTheLogicCatchesIsNoFinding() {
        Graphs net = graph().node("tick", "OnTick")
                .node("low", "Branch", "{'condition':{'$expr':'entity(\\u0027Player\\u0027).position.y > 60'}}")
                .node("again", "RestartLevel")
                .chain("tick", "low")
                .link("low.true", "again.in");
        Exploration found = explore(Courses.jumps(false, 2, -1).entity("Net", net), "won", 30_000);
        assertThat(found.findings()).extracting(Finding::kind).containsExactly(Kind.GOAL);
    }

    @Test
    void whatOnlyTheGameCanFireIsNamedAndAMisspeltGoalGetsASuggestion() {
        Runs level = Courses.jumps(false, 2, -1).entityJson("{'class':'Boss','events':{'onBeaten':'Finish'}}");
        assertThat(explore(level, "wno", 2_000).outOfReach())
                .anyMatch(sentence -> sentence.startsWith("The game fires onBeaten of Boss."))
                .anyMatch(sentence -> sentence.startsWith("No node sends \"wno\".") && sentence.contains("won"));
    }

    @Test
    void aBudgetInTicksGivesTheSameFindingsOnAnyNumberOfCores() {
        Program program = Courses.jumps(true, 3, -1).program();
        Exploration alone = explore(program, "won", 40_000, 1);
        assertThat(alone.findings()).isNotEmpty();
        assertThat(explore(program, "won", 40_000, 5)).isEqualTo(alone);
    }
}
