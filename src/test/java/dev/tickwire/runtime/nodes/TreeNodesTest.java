package dev.tickwire.runtime.nodes;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The rules of tree and global events, reached through nodes. */
class TreeNodesTest {

    private static Graphs listener(String label, String settings) {
        return graph().node("l", "OnDispatch", "{'name': 'e'" + settings + "}")
                .logs(label)
                .link("l.event", label);
    }

    private static Graphs stopping(String label, String settings, boolean immediate) {
        return listener(label, settings)
                .node("stop", "StopPropagation", "{'immediate': " + immediate + "}")
                .link(label, "stop");
    }

    /** Runs {@code nodes}, each a type and its settings, one after the other on Leaf, whose parent is Root. */
    private static Runs acting(List<Graphs> listeners, String... nodes) {
        Graphs actor = graph().node("a0", "OnStart");
        for (int i = 0; i < nodes.length; i += 2) {
            actor.node("a" + (i + 2), nodes[i], nodes[i + 1]).link("a" + i, "a" + (i + 2));
        }
        return Runs.level()
                .entity("Root", listeners.toArray(Graphs[]::new))
                .entity("Leaf", actor)
                .settings("{'parents': {'Leaf': 'Root'}}")
                .run(0);
    }

    private static final String ON_LEAF = ", 'entity': 'Leaf'";
    private static final String CAPTURE = ", 'capture': true";
    private static final String BUBBLING = "{'name': 'e', 'bubbles': true}";

    @Test
    void anEventThatDoesNotBubbleIsStillCapturedAndItsRecordSaysWhere() {
        assertThat(acting(
                                List.of(listener("up", ""), listener("down", CAPTURE)),
                                "Dispatch",
                                "{'name': 'e', 'data': 1}")
                        .logs())
                .containsExactly(
                        "down {name: e, data: 1, target: Leaf, currentTarget: Root, phase: 1, bubbles: false}");
    }

    @Test
    void stoppingLetsBothListsOfTheTargetFinishAndStoppingImmediatelyDoesNot() {
        Function<Boolean, List<String>> heard = immediate -> acting(
                        List.of(
                                listener("ordinary", ON_LEAF),
                                stopping("stopper", ON_LEAF + CAPTURE, immediate),
                                listener("second", ON_LEAF + CAPTURE),
                                listener("up", "")),
                        "Dispatch",
                        BUBBLING)
                .labels();
        assertThat(heard.apply(false)).containsExactly("stopper", "second", "ordinary");
        assertThat(heard.apply(true)).containsExactly("stopper");
    }

    @Test
    void aStopActsOnlyOnTheInnermostDispatch() {
        Graphs nesting = listener("outer", ON_LEAF)
                .node("d", "Dispatch", "{'name': 'inner'}")
                .node("i", "OnDispatch", "{'name': 'inner'}")
                .node("stop", "StopPropagation")
                .link("outer", "d")
                .link("i", "stop");
        assertThat(acting(List.of(nesting, listener("up", "")), "Dispatch", BUBBLING)
                        .labels())
                .containsExactly("outer", "up");
    }

    @Test
    void aLocalEmitReachesOnlyTheOrdinaryListAndOnceEndsThere() {
        List<Graphs> listeners = List.of(
                listener("capture", ON_LEAF + CAPTURE),
                listener("once", ON_LEAF + ", 'once': true"),
                listener("always", ON_LEAF),
                listener("up", ""));
        assertThat(acting(listeners, "EmitLocal", "{'name': 'e'}", "EmitLocal", "{'name': 'e'}")
                        .labels())
                .containsExactly("once", "always", "always");
    }

    @Test
    void offClearsOneListWhoeverSubscribed() {
        assertThat(acting(
                                List.of(listener("capture", ON_LEAF + CAPTURE), listener("ordinary", ON_LEAF)),
                                "OffDispatch",
                                "{'name': 'e'}",
                                "Dispatch",
                                BUBBLING)
                        .labels())
                .containsExactly("capture");
    }

    @Test
    void targetOffEndsWhatOneBehaviourSubscribedOnOneEntity() {
        Graphs leaving = listener("onLeaf", ON_LEAF)
                .node("own", "OnDispatch", "{'name': 'e'}")
                .logs("onRoot")
                .link("own", "onRoot")
                .node("s", "OnStart")
                .node("off", "TargetOff", "{'target': 'Leaf'}")
                .link("s", "off");
        assertThat(acting(List.of(leaving, listener("other", ON_LEAF)), "Dispatch", BUBBLING)
                        .labels())
                .containsExactly("other", "onRoot");
    }

    @Test
    void hasEventListenerLooksAtBothLists() {
        Graphs asking = listener("unused", CAPTURE)
                .node("s", "OnStart")
                .node("has", "HasEventListener", "{'name': 'e'}")
                .logs("yes")
                .chain("s", "has.true", "yes");
        assertThat(acting(List.of(asking)).labels()).containsExactly("yes");
    }

    @Test
    void aParentChangedAtRunTimeChangesThePath() {
        assertThat(acting(List.of(listener("up", "")), "Dispatch", BUBBLING, "SetParent", "{}", "Dispatch", BUBBLING)
                        .labels())
                .containsExactly("up");
    }

    @Test
    void globalEventsAreImmediateInSubscriptionOrderAndChangesFollowTheTreesRule() {
        Graphs first = graph().node("a", "OnGlobal", "{'name': 'g'}")
                .node("late", "OnGlobal", "{'name': 'g', 'active': false}")
                .logs("first", "added")
                .chain("a", "first")
                .link("a", "late.on")
                .chain("late", "added");
        Graphs second = graph().node("a", "OnGlobal", "{'name': 'g'}")
                .node("b", "OnGlobal", "{'name': 'g'}")
                .node("off", "OffGlobal", "{'name': 'g'}")
                .logs("second", "removed")
                .chain("a", "second", "off")
                .chain("b", "removed");
        assertThat(acting(
                                List.of(first, second),
                                "EmitGlobal",
                                "{'name': 'g'}",
                                "Log",
                                "{'label': 'between'}",
                                "EmitGlobal",
                                "{'name': 'g'}")
                        .labels())
                .containsExactly("first", "second", "between", "first", "added");
    }

    @Test
    void restoringBringsBackOnlyTheChildrenThatWentAlong() {
        Runs run = acting(
                List.of(graph()),
                "Destroy",
                "{'target': 'Root', 'keep': true}",
                "Restore",
                "{'target': 'Root'}",
                "Destroy",
                "{'keep': true}",
                "Destroy",
                "{'target': 'Root', 'keep': true}",
                "Restore",
                "{'target': 'Root'}");
        assertThat(run.fields("added", "entity")).containsExactly("Root", "Leaf", "Root");
    }

    @Test
    void breakEndsALoopEarly() {
        Graphs graph = graph().node("s", "OnStart")
                .node("loop", "For", "{'last': 9}")
                .node("two", "Compare", "{'b': 2}")
                .logs("turn", "done")
                .chain("s", "loop.body", "turn", "two")
                .link("two.true", "loop.break")
                .link("loop.done", "done");
        assertThat(Runs.lone(graph).run(0).logs()).containsExactly("turn 1", "turn 2", "done null");
    }

    @Test
    void randomNumbersFollowTheSeedAndFillTheirRange() {
        Graphs dice = graph().node("t", "OnTick")
                .node("r", "Random", "{'min': 1, 'max': 6, 'whole': true}")
                .logs("d")
                .chain("t", "r", "d");
        assertThat(Runs.lone(dice).seed(1).run(99).logs())
                .containsOnly("d 1", "d 2", "d 3", "d 4", "d 5", "d 6")
                .isNotEqualTo(Runs.lone(dice).seed(2).run(99).logs());
    }
}
