package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.types;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LinkChecksTest {
    private static Graphs start() {
        return graph().node("start", "OnStart").logs("note").link("start", "note");
    }

    @Test
    void aLinkToAMissingNodeIsRemoved() {
        check(start().link("note", "ghost"))
                .finds(Code.DANGLING_LINK, "goes to a node 'ghost'")
                .at(new Place.OfLink("main", 1), "links[1].to.node")
                .mendsTo(start());
    }

    @Test
    void aLinkFromANearMissIsRespelled() {
        check(start().logs("last").link("Note", "last"))
                .finds(Code.DANGLING_LINK, "Did you mean 'note'")
                .mendsTo(start().logs("last").link("note", "last"));
    }

    @Test
    void terminalsOfMissingNodesAreRemoved() {
        check(start().input("go", "ghost").output("done", "ghost"))
                .finds(Code.DANGLING_TERMINAL, "input 'go'")
                .at(new Place.OfItem("main", Item.input("go")), "inputs.go.node")
                .mended();
    }

    @Test
    void anUnknownPinIsRespelledOrListsThePins() {
        Function<String, Graphs> from = pin ->
                start().node("if", "Branch").logs("yes").link("note", "if").link("if." + pin, "yes");
        check(from.apply("True"))
                .finds(Code.UNKNOWN_PIN, "has no output 'True'")
                .mendsTo(from.apply("true"));
        check(from.apply("out")).finds(Code.UNKNOWN_PIN, "It has true, false.");
    }

    @Test
    void theGamesNodesHaveAnyPinsUntilTheyAreDeclared() {
        Function<String, Blueprint> to =
                pin -> start().node("s", "Shake").link("note", "s." + pin).build();
        check(to.apply("begin")).finds(Code.UNDECLARED_NODE_TYPE);
        check(to.apply("begin"), types("{'nodes':{'Shake':{'inputs':{'go':'any'}}}}"))
                .finds(Code.UNDECLARED_PIN)
                .mendsTo(to.apply("go"));
    }

    @Test
    void ofTwoNodesWithOneIdTheHiddenOneGetsAnother() {
        Graphs graph = graph().node("start", "OnTick").node("start", "OnStart");
        check(graph)
                .finds(Code.DUPLICATE_ID, "later OnStart")
                .mendsTo(graph().node("start-2", "OnTick").node("start", "OnStart"));
    }

    @Test
    void repeatsOfALinkAreRemovedAndTheFirstStays() {
        check(start().logs("b").link("start", "b").link("start", "note").link("start", "b"))
                .finds(Code.DUPLICATE_LINK, "fires twice")
                .mendsTo(start().logs("b").link("start", "b"));
    }

    @Test
    void nodesThatNothingTriggersAreUnreachable() {
        Checked checked = check(start().logs("a", "b").link("a", "b"))
                .finds(Code.UNREACHABLE_NODE, "nothing is linked to its 'in'");
        assertThat(checked.problems())
                .extracting(Problem::place)
                .containsExactly(new Place.OfNode("main", "a"), new Place.OfNode("main", "b"));
        checked.mendsTo(start());
    }

    @Test
    void aParameterOrAResetAloneDoesNotRunANode() {
        check(start().node("add", "Add")
                        .node("count", "Counter")
                        .link("note", "add.b")
                        .link("note", "count.reset"))
                .finds(Code.UNREACHABLE_NODE);
    }

    @Test
    void anInactiveListenerNeedsItsOnPin() {
        Supplier<Graphs> waiting =
                () -> start().node("timer", "Interval", "{'active':false}").node("vars", "Variables");
        check(waiting.get()).finds(Code.UNREACHABLE_NODE, "not active");
        check(waiting.get().link("note", "timer.on")).isClean();
    }

    @Test
    void aSubgraphRunsByItselfOnlyIfItHoldsAnEventNode() {
        Level outer = attached(graph().node("sub", "Subgraph", "{'blueprint':'inner'}"));
        check(outer.withBlueprint("inner", start().build())).isClean();
        check(outer.withBlueprint("inner", graph().logs("a").input("in", "a").build()))
                .finds(Code.UNREACHABLE_NODE);
    }

    @Test
    void aCycleThatNothingEndsIsAnErrorOnTheLinkThatClosedIt() {
        check(start().logs("b").chain("note", "b", "note"))
                .finds(Code.ENDLESS_CYCLE, "Log 'note', Log 'b'")
                .at(new Place.OfLink("main", 2), "links[2]")
                .mendsTo(start().logs("b").link("note", "b"));
    }

    @Test
    void aCycleWithAChoiceIsAWarning() {
        check(start().node("n", "DoN").chain("note", "n", "note"))
                .finds(Code.LINK_CYCLE)
                .mended();
    }

    @Test
    void waitsParametersAndResetsMakeNoCycle() {
        check(start().node("d", "Delay").chain("note", "d", "note")).isClean();
        check(graph().node("tick", "OnTick")
                        .node("add", "Add")
                        .link("tick", "add")
                        .link("add", "add.b"))
                .isClean();
        check(start().node("c", "Counter").link("note", "c").link("c", "c.reset"))
                .isClean();
    }

    @Test
    void aCycleIsFollowedThroughASubgraphOnlyWhereThatFiresAtOnce() {
        Level outer = attached(
                start().node("sub", "Subgraph", "{'blueprint':'inner'}").chain("note", "sub", "note"));
        Function<String, Level> through = type -> outer.withBlueprint(
                "inner",
                graph().node("n", type).input("in", "n").output("out", "n").build());
        check(through.apply("Relay")).finds(Code.LINK_CYCLE);
        check(through.apply("Delay")).isClean();
    }
}
