package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.types;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventChecksTest {
    private static Graphs sending(String type, String name) {
        return graph().node("start", "OnStart")
                .node("send", type, "{'name':" + name + "}")
                .link("start", "send");
    }

    private static Graphs relay(Graphs graph, String heard, String sent) {
        return graph.node("hear-" + heard, "Listen", "{'name':'" + heard + "'}")
                .node("send-" + heard, "Emit", "{'name':'" + sent + "'}")
                .link("hear-" + heard, "send-" + heard);
    }

    private static Graphs chainOf(int events) {
        Graphs graph = sending("Emit", "'e1'");
        IntStream.range(1, events).forEach(i -> relay(graph, "e" + i, "e" + (i + 1)));
        return graph.node("last", "Listen", "{'name':'e" + events + "'}");
    }

    private static Graphs echo(String between, String settings) {
        return graph().node("hear", "Listen", "{'name':'ping'}")
                .node("mid", between, settings)
                .node("send", "Emit", "{'name':'ping'}")
                .chain("hear", "mid", "send");
    }

    @Test
    void anEventThatNobodyHearsIsAWarningUnlessTheGameDoes() {
        Level level = attached(sending("Emit", "'won'"));
        check(level)
                .finds(Code.NEVER_HEARD, "event 'won'", "tickwire.types.json")
                .at(new Place.OfNode("g", "send", "name"), "blueprints.g.nodes[1].settings.name");
        check(level, types("{'events':{'hears':['won']}}")).isClean();
        check(attached(sending("Emit", "'won'").node("all", "OnEvent"))).isClean();
        check(sending("Emit", "'won'")).isClean();
    }

    @Test
    void anEventThatNobodySendsIsAWarningUnlessTheGameTheEngineOrAnExpressionMay() {
        Level level = attached(graph().node("l", "Listen", "{'name':'pause'}"));
        check(level).finds(Code.NEVER_SENT);
        check(level, types("{'events':{'sends':['pause']}}")).isClean();
        check(attached(graph().node("l", "Listen", "{'name':'ui-activated'}")
                        .node("t", "Listen", "{'name':'trigger'}")))
                .isClean();
        check(attached(sending("Emit", "{'$expr':'`pa` + `use`'}").node("l", "Listen", "{'name':'pause'}")))
                .isClean();
    }

    @Test
    void aNearMissOfAnEventIsRespelledAtOneEnd() {
        Function<String, Level> hearing =
                name -> attached(sending("Emit", "'game-over'").node("l", "Listen", "{'name':'" + name + "'}"));
        check(hearing.apply("gameOver"))
                .only(Code.NEVER_SENT)
                .finds(Code.NEVER_SENT, "Did you mean 'game-over'")
                .mendsTo(hearing.apply("game-over"));
    }

    @Test
    void theThreeSystemsDoNotHearEachOther() {
        check(attached(sending("EmitGlobal", "'won'").node("l", "Listen", "{'name':'won'}")))
                .only(Code.NEVER_SENT)
                .finds(Code.NEVER_SENT, "global event of that name");
        check(attached(sending("Dispatch", "'won'").node("l", "OnDispatch", "{'name':'won'}")))
                .isClean();
    }

    @Test
    void theEnginesEventsCannotBeSent() {
        check(sending("Emit", "'collision'")).finds(Code.RESERVED_EVENT);
        check(sending("EmitGlobal", "'loadComplete'")).finds(Code.RESERVED_EVENT);
    }

    @Test
    void aContactNeverReachesOnEvent() {
        check(graph().node("l", "OnEvent", "{'name':'trigger'}"))
                .finds(Code.EVENT_NEVER_FIRES)
                .mendsTo(graph().node("l", "Listen", "{'name':'trigger'}"));
    }

    @Test
    void aChainIsTooLongFromNineEventsOn() {
        check(attached(chainOf(8))).isClean();
        check(attached(chainOf(9)))
                .finds(Code.LONG_CASCADE, "e1 → e2", "e9")
                .at(new Place.OfNode("g", "send"), "blueprints.g.nodes[1]");
    }

    @Test
    void eventsThatCauseEachOtherCanPassTheRounds() {
        check(relay(relay(graph(), "ping", "pong"), "pong", "ping")).finds(Code.LONG_CASCADE, "can cause each other");
        check(echo("Relay", "{}")).finds(Code.LONG_CASCADE, "'ping' can cause itself");
        check(graph().node("all", "OnEvent")
                        .node("send", "Emit", "{'name':'seen'}")
                        .link("all", "send"))
                .finds(Code.LONG_CASCADE);
    }

    @Test
    void aWaitALimitOrASwitchOnTheNameEndsACascade() {
        check(echo("Delay", "{'seconds':0}")).isClean();
        check(echo("DoOnce", "{}")).isClean();
        check(echo("DoN", "{'n':3}")).isClean();
        check(echo("DoN", "{'n':20}")).finds(Code.LONG_CASCADE);
        check(echo("Throttle", "{'seconds':0}")).finds(Code.LONG_CASCADE);
        check(echo("DoOnce", "{}").link("hear", "mid.reset")).finds(Code.LONG_CASCADE);
        check(graph().node("all", "OnEvent")
                        .node("s", "Switch", "{'cases':['hit']}")
                        .node("send", "Emit", "{'name':'seen'}")
                        .chain("all", "s.hit", "send"))
                .isClean();
    }

    @Test
    void anEventThatIsForwardedLoopsOnlyIfItsTargetForwardsItToo() {
        Function<String, Level> forwarding = target -> {
            Level level = attached(graph().node("l", "Listen", "{'name':'open'}")
                    .node("send", "EmitTo", "{'name':'open','target':" + target + "}")
                    .link("l", "send"));
            return level.withEntities(
                    List.of(level.entities().get(0), Entity.of("Player").withName("Door")));
        };
        check(forwarding.apply("'Door'")).isClean();
        check(forwarding.apply("{'$expr':'value'}")).isClean();
        check(forwarding.apply("'Hero'")).finds(Code.LONG_CASCADE);
        check(forwarding.apply("{'$expr':'self'}")).finds(Code.LONG_CASCADE);
    }

    @Test
    void aCascadeIsFollowedIntoAndOutOfSubgraphs() {
        Level level = attached(graph().node("a", "Subgraph", "{'blueprint':'ear'}")
                        .node("b", "Subgraph", "{'blueprint':'mouth'}")
                        .link("a", "b"))
                .withBlueprint(
                        "ear",
                        graph().node("l", "Listen", "{'name':'ping'}")
                                .output("out", "l")
                                .build())
                .withBlueprint(
                        "mouth",
                        graph().node("e", "Emit", "{'name':'ping'}")
                                .input("in", "e")
                                .build());
        check(level).finds(Code.LONG_CASCADE).at(new Place.OfNode("mouth", "e"), "blueprints.mouth.nodes[0]");
    }
}
