package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Whoever heard a beginning hears its end. */
class EndingsTest {
    private static final String SIZE = "'shape': 'BOX', 'config': {'dimensions': {'x': 2, 'y': 2}}";

    /** A zone, a crate and a player in one place, whom the events drop, hide and show act on. */
    private static Runs scene(String hearer, Graphs hearing) {
        Graphs orders = graph().node("drop", "OnEvent", "{'name': 'drop'}")
                .node("hide", "OnEvent", "{'name': 'hide'}")
                .node("show", "OnEvent", "{'name': 'show'}")
                .node("dropping", "Destroy", "{'target': {'$expr': 'value'}}")
                .node("hiding", "Destroy", "{'target': {'$expr': 'value'}, 'keep': true}")
                .node("showing", "Restore", "{'target': {'$expr': 'value'}}")
                .link("drop", "dropping")
                .link("hide", "hiding")
                .link("show", "showing");
        Runs runs = Runs.level().entity("Referee", orders).blueprint("hearing", hearing);
        Map.of("Zone", "Trigger", "Crate", "Primitive", "Hero", "Player").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(each ->
                        runs.entityJson("{'class': '" + each.getValue() + "', 'name': '" + each.getKey() + "', " + SIZE
                                + (each.getKey().equals(hearer) ? ", 'events': {'onSpawned$': 'hearing'}}" : "}")));
        return runs;
    }

    private static Graphs hearing(String type, String settings, String beginning, String end) {
        return graph().node("n", type, settings)
                .logs("in", "out")
                .link("n." + beginning, "in")
                .link("n." + end, "out");
    }

    private static String order(String what, String entity) {
        return "{'emit': '" + what + "', 'value': '" + entity + "'}";
    }

    @Test
    void theExitOfADestroyedEntityNamesItAndPassesTheFilter() {
        Runs runs = scene("Zone", hearing("OnTrigger", "{'with': 'Crate'}", "enter", "exit"))
                .at(3, order("drop", "Crate"));

        assertThat(runs.run(6).timedLogs()).containsExactly("1 in Crate", "3 out Crate");
    }

    @Test
    void aFilterThatHasChangedSinceStillLetsTheEndThrough() {
        Graphs plate = hearing("OnTrigger", "{'with': {'$expr': 'time < 0.03 ? `Crate` : `Hero`'}}", "enter", "exit");
        Runs runs = scene("Zone", plate).at(3, order("drop", "Crate")).at(4, order("drop", "Hero"));

        assertThat(runs.run(6).timedLogs()).containsExactly("1 in Crate", "3 out Crate");
    }

    @Test
    void bothPartiesHearTheEndWhicheverIsDestroyed() {
        for (String destroyed : List.of("Zone", "Hero")) {
            assertThat(scene("Hero", hearing("OnTrigger", "{}", "enter", "exit"))
                            .at(3, order("drop", destroyed))
                            .run(6)
                            .timedLogs())
                    .containsExactly("1 in Zone", "3 out Zone");
        }
        for (String destroyed : List.of("Crate", "Ball")) {
            assertThat(scene("Crate", hearing("OnCollision", "{'with': 'Ball'}", "start", "end"))
                            .entityJson("{'class': 'Primitive', 'name': 'Ball', " + SIZE + "}")
                            .at(3, order("drop", destroyed))
                            .run(6)
                            .timedLogs())
                    .containsExactly("1 in Ball", "3 out Ball");
        }
    }

    @Test
    void oneThatWasAwayHearsTheEndOnItsReturnBeforeTheNextBeginning() {
        Runs runs = scene("Hero", hearing("OnTrigger", "{}", "enter", "exit"))
                .at(3, order("hide", "Hero"))
                .at(6, order("show", "Hero"));

        assertThat(runs.run(8).timedLogs()).containsExactly("1 in Zone", "6 out Zone", "7 in Zone");
    }

    @Test
    void aKeyThatCameUpMeanwhileIsReleasedOnTheReturnAndOneStillHeldIsNot() {
        for (int release : new int[] {3, 6}) {
            Runs runs = scene("Hero", hearing("OnKey", "{'key': 'E'}", "pressed", "released"))
                    .at(1, "{'press': 'E'}")
                    .at(2, order("hide", "Hero"))
                    .at(4, order("show", "Hero"))
                    .at(release, "{'release': 'E'}");

            assertThat(runs.run(8).timedLogs()).containsExactly("1 in E", Math.max(4, release) + " out E");
        }
    }

    @Test
    void aListenerHearsTheEndsThatItMissedButNoneThatHasNotHappened() {
        Graphs listener =
                graph().node("n", "Listen", "{'name': 'trigger'}").logs("heard").link("n", "heard");
        Runs runs = scene("Crate", listener).at(2, order("drop", "Crate")).run(4);

        assertThat(runs.logs())
                .containsExactly(
                        "heard {phase: enter, trigger: Zone, other: Crate}",
                        "heard {phase: enter, trigger: Zone, other: Hero}",
                        "heard {phase: exit, trigger: Zone, other: Crate}");
    }

    @Property(tries = 300, seed = "1")
    void beginningsAndEndsAlternateWhateverHappensToTheParties(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> names = List.of("Zone", "Crate", "Hero");
        Graphs hearing = random.nextBoolean()
                ? hearing("OnTrigger", "{}", "enter", "exit")
                : hearing("OnCollision", "{}", "start", "end");
        Runs runs = scene(names.get(random.nextInt(3)), hearing);
        for (int i = 0; i < 20; i++) {
            String entity = names.get(random.nextInt(3));
            runs.at(
                    1 + random.nextInt(12),
                    switch (random.nextInt(4)) {
                        case 0 -> order("hide", entity);
                        case 1 -> order("show", entity);
                        default -> "{'entity': '" + entity + "', 'position': {'x': " + 9 * random.nextInt(2) + "}}";
                    });
        }
        names.forEach(name -> runs.at(13, order("drop", name)));

        Set<String> touching = new HashSet<>();
        for (String log : runs.run(15).logs()) {
            String other = log.substring(log.indexOf(' '));
            assertThat(log.startsWith("in") ? touching.add(other) : touching.remove(other))
                    .as(log)
                    .isTrue();
        }
        assertThat(touching).isEmpty();
    }
}
