package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.bound;
import static dev.tickwire.check.Checked.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ValueChecksTest {
    private static final String BALL = "{'class':'Primitive','shape':'CIRCLE','config':{'radius':1}}";

    private static Graphs removal() {
        return graph().node("relay", "Relay").node("remove", "RemoveEntity").link("relay", "remove.entity");
    }

    @Test
    void aValueIsFollowedThroughNodesThatPassItOn() {
        Function<String, Graphs> giving = value -> graph().node("v", "Value", "{'value':" + value + "}")
                .logs("a")
                .node("d", "Delay")
                .input("in", "v")
                .link("v", "a")
                .link("a", "d.seconds")
                .link("a", "d");
        check(giving.apply("'soon'"))
                .finds(Code.WRONG_VALUE, "takes a number, but gets text")
                .at(new Place.OfLink("main", 1), "links[1]");
        check(giving.apply("2")).isClean();
        check(giving.apply("{'$expr':'value'}")).isClean();
    }

    @Test
    void oneFittingTypeAmongSeveralIsEnough() {
        check(graph().node("s", "OnStart")
                        .node("t", "OnTick")
                        .node("if", "Branch")
                        .node("d", "Delay")
                        .link("s", "if")
                        .link("t", "if")
                        .link("if.true", "d.seconds")
                        .link("if.true", "d"))
                .isClean();
    }

    @Test
    void anUnsetSettingThatTakesTheIncomingValueMustFitIt() {
        Function<String, Graphs> send = settings ->
                graph().node("s", "OnStart").node("e", "EmitTo", settings).link("s", "e");
        check(send.apply("{'name':'hi'}")).finds(Code.WRONG_VALUE, "no 'target'", "gets no value");
        check(send.apply("{'name':'hi','target':'main'}")).isClean();
    }

    @Test
    void aCollisionRecordIntoRemoveEntityGetsAFindEntity() {
        Content mended = check(bound(BALL, "onCollisionStart", removal().input("in", "relay")))
                .finds(Code.NOT_AN_ENTITY, "a collision record")
                .mended();
        assertThat(mended.blueprint("g").nodes())
                .extracting(GraphNode::type)
                .containsExactly("Relay", "RemoveEntity", "FindEntity");
        check(bound(BALL, "onCollisionEnd", removal().input("in", "relay"))).isClean();
    }

    @Test
    void anInlineRemoveEntityBecomesOneSharedBlueprintThatKeepsItsSettings() {
        Entity ball = new Entity(Graphs.json(BALL).asObj())
                .withBinding("onCollisionStart", Graphs.json("{'type':'RemoveEntity','settings':{'dispose':true}}"));
        Content mended = check(Level.EMPTY.withEntities(List.of(ball, ball)))
                .finds(Code.NOT_AN_ENTITY)
                .at(new Place.OfEntity(0, "onCollisionStart"), "entities[0].events.onCollisionStart")
                .mended();
        assertThat(mended.blueprintNames()).containsExactly("removeOther");
        assertThat(mended.blueprint("removeOther").nodes().get(1).settings().get("dispose"))
                .isEqualTo(Bool.TRUE);
    }

    @Test
    void theRecordIsFollowedIntoASubgraph() {
        Level level = bound(
                        BALL,
                        "onCollisionStart",
                        graph().node("sub", "Subgraph", "{'blueprint':'inner'}").input("in", "sub"))
                .withBlueprint(
                        "inner",
                        graph().node("remove", "RemoveEntity")
                                .input("in", "remove.entity")
                                .build());
        check(level)
                .finds(Code.NOT_AN_ENTITY)
                .at(new Place.OfItem("inner", Item.input("in")), "blueprints.inner.inputs.in")
                .mended();
    }

    @Test
    void aNameOrBusDataIsNoEntity() {
        check(removal().node("v", "Value", "{'value':'main'}").input("in", "v").link("v", "relay"))
                .finds(Code.NOT_AN_ENTITY, "a name")
                .mended();
        check(removal().node("l", "Listen", "{'name':'hit'}").link("l", "relay"))
                .finds(Code.NOT_AN_ENTITY, "travels as its name")
                .mended();
        check(removal().node("l", "OnGlobal", "{'name':'hit'}").link("l", "relay"))
                .isClean();
        check(removal().node("s", "OnStart").link("s", "relay"))
                .finds(Code.NOT_AN_ENTITY, "no value")
                .offersNoFix();
    }
}
