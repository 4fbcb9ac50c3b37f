package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.check.Checked.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each warning is held against a run: the node is silent before the fix, and fires after it. */
class RemovedFirstTest {
    private static final Catalog TYPES = Checked.types("""
            {'events': {'sends': ['die', 'other']}, 'classes': {'Coin': {'shape': 'CIRCLE', 'config': {'radius': 1},
             'events': {'onCollected': {'type': 'entity', 'contact': 'enter', 'with': 'Player', 'gives': 'self'}}}}}""");
    private static final String BOX = "'config': {'dimensions': {'x': 2, 'y': 2}}";
    private static final String HERO = "{'class': 'Player', 'name': 'Hero'}";

    /** The blueprint {@code g} logs what the node gives. */
    private static Level level(String entities, String type, String settings, String pin) {
        Graphs logging = graph().node("n", type, settings).logs("heard").link("n." + pin, "heard");
        return new Level(json("{'entities': [" + entities + "]}").asObj()).withBlueprint("g", logging.build());
    }

    private static String coin(String name, String binding) {
        return "{'class': 'Coin', 'name': '" + name + "', 'events': {'onCollected': " + binding
                + ", 'onSpawned$': 'g'}}";
    }

    private static Runs run(Content content) {
        return Runs.of(content)
                .types(TYPES.game())
                .at(1, "{'emit': 'die'}")
                .at(1, "{'press': 'K'}")
                .run(4);
    }

    private static void comesTooLate(Level level, String... words) {
        assertThat(run(level).logs()).isEmpty();
        Runs mended = run(check(level, TYPES).finds(Code.REMOVED_FIRST, words).mended());
        assertThat(mended.logs()).isNotEmpty();
        assertThat(mended.fields("removed", "entity"))
                .isEqualTo(run(level).fields("removed", "entity"))
                .isNotEmpty();
    }

    private static void isHeard(Level level) {
        check(level, TYPES).only(Code.REMOVED_FIRST).isClean();
        assertThat(run(level).logs()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'type': 'RemoveEntity', 'settings': {'dispose': true}}", "'RemoveEntity'", "'Destroy'"})
    void aCoinThatItsBindingRemovesNeverHearsTheContact(String binding) {
        Level level = level(HERO + "," + coin("A", binding) + "," + coin("B", binding), "OnTrigger", "{}", "enter");
        check(level, TYPES).at(new Place.OfNode("g", "n"), "blueprints.g.nodes[0]");
        comesTooLate(level, "OnTrigger comes too late on 'A'", "'B'", "the onCollected binding removes");
    }

    @Test
    void theRemovalIsFoundInANestedBlueprintButNotBehindAChoiceOrAWait() {
        Level level = level(HERO + "," + coin("A", "'outer'"), "OnTrigger", "{}", "enter")
                .withBlueprint(
                        "outer",
                        graph().node("sub", "Subgraph", "{'blueprint': 'inner'}")
                                .input("in", "sub")
                                .build());
        Graphs direct =
                graph().node("first", "Relay").node("end", "RemoveEntity").input("in", "first");
        comesTooLate(
                level.withBlueprint("inner", direct.link("first", "end.entity").build()));
        for (String type : List.of("Branch", "Delay")) {
            Graphs inner = graph().node("first", type).node("end", "Destroy").input("in", "first");
            isHeard(level.withBlueprint(
                    "inner",
                    inner.link(type.equals("Branch") ? "first.false" : "first", "end")
                            .build()));
        }
    }

    @Test
    void aBodyThatItsCollisionBindingDestroysNeverHearsTheCollision() {
        String crate = "{'class': 'Primitive', 'shape': 'BOX', " + BOX
                + ", 'events': {'onCollisionStart': 'Destroy', 'onSpawned$': 'g'}}";
        String ball = "{'class': 'Primitive', 'name': 'Ball', 'shape': 'CIRCLE', 'config': {'radius': 1}}";
        comesTooLate(level(ball + "," + crate, "OnCollision", "{'with': 'Ball'}", "start"));
    }

    @Test
    void aKillZoneRemovesWhoeverWaitsForItButHearsTheContactItself() {
        String pit =
                "{'class': 'Trigger', 'name': 'Pit', " + BOX + ", 'events': {'onEntityEntered': 'RemoveEntity'%s}}";
        String hero = "{'class': 'Player', 'name': 'Hero', 'events': {'onSpawned$': 'g'}}";
        comesTooLate(
                level(hero + "," + pit.formatted(""), "OnTrigger", "{'with': 'Pit'}", "enter"), "binding of 'Pit'");
        isHeard(level(HERO + "," + pit.formatted(", 'onSpawned$': 'g'"), "OnTrigger", "{}", "enter"));
    }

    @ParameterizedTest
    @CsvSource({
        "Listen, {'name':'die'}, out",
        "OnEvent, {'name':'die'}, out",
        "OnKey, {'key':'K'}, pressed",
        "OnTick, {}, out",
        "OnStart, {}, out"
    })
    void anEventNodeComesTooLateAfterOneThatDestroysTheOwnerAndInTimeBeforeIt(
            String type, String settings, String pin) {
        Graphs dying = graph().node("n", type, settings).node("end", "Destroy").link("n." + pin, "end");
        for (List<String> order : List.of(List.of("dying", "g"), List.of("g", "dying"))) {
            Graphs both = graph();
            order.forEach(name -> both.node(name, "Subgraph", "{'blueprint': '" + name + "'}"));
            Level level = level("{'class': 'Player', 'events': {'onSpawned$': 'both'}}", type, settings, pin)
                    .withBlueprint("dying", dying.build())
                    .withBlueprint("both", both.build());
            if (order.get(0).equals("dying")) {
                comesTooLate(level, "an earlier " + type);
            } else {
                isHeard(level);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Listen, other", "OnEvent, die"})
    void aListenerOfAnotherEventOrAnOnEventIsInTime(String type, String name) {
        Graphs graph = graph().node("first", "Listen", "{'name':'die'}")
                .node("end", "Destroy")
                .link("first", "end")
                .node("n", type, "{'name':'" + name + "'}")
                .logs("heard")
                .link("n", "heard");
        check(Checked.attached(graph), TYPES).isClean();
    }
}
