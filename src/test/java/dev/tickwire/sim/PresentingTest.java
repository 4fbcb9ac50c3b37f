package dev.tickwire.sim;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Director;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.expect.Condition;
import dev.tickwire.sim.expect.Expectation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentingTest {
    private static final String MUSIC =
            "{'class': 'Sound', 'name': 'Music', 'config': {'path': 'a.mp3', 'volume': 0.8}}";
    private static final String BALL =
            "{'class': 'Primitive', 'name': 'Ball', 'shape': 'CIRCLE', 'config': {'radius': 10, 'linearVelocity': {'x': 60, 'y': 0}}}";

    /** Nodes written as a type and its settings, each of which runs on the event of its number. */
    private static Graphs onEvents(String... nodes) {
        Graphs graph = graph();
        for (int i = 0; i < nodes.length; i++) {
            String[] node = nodes[i].split(" ", 2);
            graph.node("on" + i, "OnEvent", "{'name': '" + i + "'}")
                    .node("n" + i, node[0], node.length > 1 ? node[1] : "{}")
                    .link("on" + i, "n" + i);
        }
        return graph;
    }

    /** @param ticks the one in which each node runs */
    private static Runs running(Graphs graph, int... ticks) {
        Runs runs = Runs.level().entity("A", graph).entityJson(MUSIC).entityJson(BALL);
        for (int i = 0; i < ticks.length; i++) {
            runs.at(ticks[i], "{'emit': '" + i + "'}");
        }
        return runs;
    }

    private static Look lookOf(String entity, Runs runs, int tick) {
        assertThat(runs.run(tick).errors()).isEmpty();
        return runs.simulation().run().entities().require(entity).look();
    }

    private static String violation(Runs runs, int tick, String expectation) {
        return ((Condition) Expectation.read(json(expectation).asObj()))
                .violationIn(runs.run(tick).simulation().world());
    }

    @Test
    void aTextGoesAfterItsRealSecondsThoughItsOwnerHasGoneAndTimeIsSlow() {
        Runs runs = running(
                onEvents(
                        "ShowText {'text': 'Hi', 'seconds': 0.5, 'anchor': 'left'}",
                        "SetTimeScale {'scale': 0.1}",
                        "Destroy"),
                1,
                1,
                2);
        assertThat(runs.run(40).fields("text", "tick", "text", "anchor")).containsExactly("1 Hi left", "31  left");
    }

    @Test
    void anEarlierQuestionComesBackAndOneWhoseOwnerIsAwayWaits() {
        Runs runs = running(onEvents("Ask {'text': 'One'}", "Ask {'text': 'Two'}", "Destroy {'keep': true}"), 1, 2, 4)
                .entity(
                        "B",
                        graph().node("on", "OnEvent", "{'name': 'back'}")
                                .node("r", "Restore", "{'target': 'A'}")
                                .link("on", "r"))
                .at(3, "{'press': '2'}")
                .at(5, "{'answer': 'Yes'}")
                .at(6, "{'emit': 'back'}")
                .at(7, "{'answer': 'Maybe'}")
                .at(8, "{'answer': 0}")
                .run(9);
        assertThat(runs.fields("question", "tick", "text")).containsExactly("1 One", "2 Two", "3 One", "4 ", "6 One");
        assertThat(runs.fields("answer", "tick", "node", "text")).containsExactly("3 n1 No", "8 n0 Yes");
        assertThat(runs.errors())
                .containsExactly(
                        "answer \"Yes\": no question is on show", "answer \"Maybe\": the choices are [Yes, No]");
    }

    @Test
    void aTintFadesByItsChannelsAndAnOrderInEachTickLetsItFinish() {
        Graphs graph = graph().node("t", "OnTick")
                .node("n", "SetTint", "{'target': 'Ball', 'tint': '#ff0000', 'seconds': 1}")
                .link("t", "n");
        assertThat(lookOf("Ball", running(graph), 16).tint()).isEqualTo(0xffbfbf);
        assertThat(lookOf("Ball", running(graph), 61).tint()).isEqualTo(0xff0000);
    }

    @Test
    void aSoundThatIsStartedWhileItFadesOutComesBackToItsVolume() {
        Graphs graph =
                onEvents("StopSound {'target': 'Music', 'seconds': 1}", "StartSound {'target': 'Music', 'seconds': 1}");
        assertThat(lookOf("Music", running(graph, 1), 31).volume()).isCloseTo(0.4, within(1e-9));
        assertThat(lookOf("Music", running(graph, 1), 61))
                .extracting(Look::playing, Look::volume)
                .containsExactly(false, 0.8);
        assertThat(lookOf("Music", running(graph, 1, 31), 61).volume()).isCloseTo(0.6, within(1e-9));
        assertThat(lookOf("Music", running(graph, 1, 31), 91))
                .extracting(Look::playing, Look::volume)
                .containsExactly(true, 0.8);
        assertThat(lookOf("Music", running(graph, 1, 70), 70).volume()).isZero();
    }

    @Test
    void anExpressionReadsTheLook() {
        Graphs graph = onEvents(
                "SetVisible {'visible': {'$expr': '!self.visible'}}",
                "SetOpacity {'opacity': {'$expr': 'self.opacity / 2'}}");
        assertThat(lookOf("A", running(graph, 1, 1), 1))
                .extracting(Look::visible, Look::opacity)
                .containsExactly(false, 0.5);
    }

    @Test
    void childrenAreHiddenWithTheirParentWhereTheyCanBe() {
        Runs runs = running(onEvents("SetVisible {'visible': false}"), 1)
                .settings("{'parents': {'Music': 'A', 'Ball': 'Music'}}");
        assertThat(lookOf("Ball", runs, 1).visible()).isFalse();
    }

    @Test
    void theCameraTrailsByItsLagAndAShakeDrawsNoRandomNumber() {
        Runs runs =
                running(onEvents("CameraFollow {'target': 'Ball', 'lag': 0.1}", "CameraShake {'distance': 5}"), 1, 1);
        assertThat(runs.run(5).simulation().run().director().shot().shake().length())
                .isBetween(0.01, 7.1);
        Director.Shot shot = runs.run(180).simulation().run().director().shot();
        assertThat(shot.focus().x()).isCloseTo(180 - 6, within(1e-6));
        assertThat(shot.shake()).isEqualTo(Vec.ZERO);
        assertThat(runs.simulation().run().random().next())
                .isEqualTo(running(graph()).run(1).simulation().run().random().next());
    }

    @ParameterizedTest
    @CsvSource({"0.5, 120", "4, 15"})
    void aBodyFallsAsFarInScaledTimeAsInTheSameUsualTime(double scale, int ticks) {
        Runs scaled = running(onEvents("SetTimeScale {'scale': " + scale + "}"), 0)
                .physics()
                .run(ticks);
        Runs usual = running(graph()).physics().run(60);
        assertThat(scaled.simulation().world().body("Ball").position().y())
                .isCloseTo(usual.simulation().world().body("Ball").position().y(), within(30.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "{'x': 0, 'y': 0}         | {'x': 900, 'y': 20}        | CIRCLE | 10  | {'x': 0, 'y': -30}",
                "{'x': 0, 'y': 0, 'z': 0} | {'x': 9, 'y': 9, 'z': 0.2} | SPHERE | 0.1 | {'x': 0, 'y': 0, 'z': 0.3}"
            })
    void aPauseLeavesRestingBodiesAtRest(String origin, String size, String shape, double radius, String above) {
        Runs runs = Runs.level()
                .entity("A", onEvents("SetTimeScale {'scale': 0, 'seconds': 1}"))
                .entityJson("{'class': 'Primitive', 'shape': 'BOX', 'position': " + origin
                        + ", 'config': {'dimensions': " + size + ", 'body': {'bodyType': 'static'}}}")
                .entityJson("{'class': 'Primitive', 'name': 'Ball', 'shape': '" + shape + "', 'position': " + above
                        + ", 'config': {'radius': " + radius + "}}")
                .at(60, "{'emit': '0'}")
                .physics();
        Vec before = runs.run(60).simulation().world().body("Ball").position();
        for (int tick : List.of(100, 125)) {
            assertThat(runs.run(tick)
                            .simulation()
                            .world()
                            .body("Ball")
                            .position()
                            .minus(before)
                            .length())
                    .isLessThan(radius / 20);
        }
        assertThat(runs.simulation().run().pace().scale()).isEqualTo(1);
    }

    private static Runs busy() {
        return running(
                onEvents(
                        "ShowText {'text': 'Hi', 'seconds': 0.3}",
                        "Ask {'text': 'Well?'}",
                        "SetOpacity {'target': 'Ball', 'opacity': 0, 'seconds': 0.1}",
                        "StopSound {'target': 'Music', 'seconds': 0.3}",
                        "CameraFollow {'target': 'Ball'}",
                        "CameraZoom {'zoom': 2, 'seconds': 0.3}",
                        "CameraShake {'distance': 4}",
                        "SetTimeScale {'scale': 0.5}",
                        "RestartLevel"),
                1,
                2,
                3,
                4,
                5,
                6,
                7,
                8,
                30);
    }

    @Test
    void aRunGoesOnAlikeFromEveryTickThatWasSaved() {
        Scenario scenario = busy().at(20, "{'answer': 'No'}").scenario(32);
        List<SavedScene> saved = new ArrayList<>();
        Simulation simulation = scenario.play(busy().program(), 32, Tracer.NONE, each -> saved.add(each.save()));
        for (int tick = 31; tick >= 0; tick--) {
            simulation.restore(saved.get(tick));
            simulation.tick(scenario.stepsAt(tick + 1), Tracer.NONE);
            assertThat(simulation.save()).as("after tick %d", tick + 1).isEqualTo(saved.get(tick + 1));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "{'question': 'Well?', 'choices': ['Yes', 'No']}  | {'question': ''}",
                "{'looks': 'Ball', 'opacity': 0, 'tint': '#FFF'}  | {'looks': 'Ball', 'opacity': 1}",
                "{'looks': 'Music', 'playing': false}             | {'looks': 'Music', 'playing': true, 'volume': 0.8}",
                "{'camera': 'Ball', 'zoom': 2, 'shaking': true}   | {'camera': null, 'zoom': 1, 'shaking': false}",
                "{'timeScale': 0.5}                               | {'timeScale': 1}"
            })
    void allOfItCanBeExpectedAndARestartUndoesIt(String before, String after) {
        assertThat(violation(busy(), 29, before)).isNull();
        assertThat(violation(busy(), 29, after)).isNotNull();
        assertThat(violation(busy(), 30, before)).isNotNull();
        assertThat(violation(busy(), 30, after)).isNull();
    }
}
