package dev.tickwire.sim.contact;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Obj;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContactsTest {
    private static final String BOX = "'config':{'dimensions':{'x':2,'y':2}}";
    private static final String STATIC_BOX = "'config':{'dimensions':{'x':2,'y':2},'body':{'bodyType':'static'}}";
    private static final String PLAYER = "{'class':'Player','name':'P','position':{'x':10,'y':0}}";

    private static String log(String event, String label) {
        return "'" + event + "':{'type':'Log','settings':{'label':'" + label + "'}}";
    }

    private static String zone(String name, String entered) {
        return "{'class':'Trigger','name':'" + name + "'," + BOX + ",'events':{" + entered + ","
                + log("onEntityLeft", name + "-left") + "}}";
    }

    private static String moveTo(double x) {
        return "{'entity':'P','position':{'x':" + x + "}}";
    }

    @Test
    void aTriggerFiresOnceOnTouchingAndOnceOnParting() {
        Runs runs = Runs.level()
                .entityJson(zone("Z", log("onEntityEntered", "in")))
                .entityJson(PLAYER)
                .at(2, moveTo(1.41))
                .at(3, moveTo(1.4))
                .at(4, moveTo(0))
                .at(5, moveTo(5))
                .run(6);
        assertThat(runs.timedLogs()).containsExactly("3 in P", "5 Z-left P");
    }

    @Test
    void theBindingRunsBeforeTheHooksAndThePublishedForm() {
        Runs runs = Runs.level()
                .entity(
                        "Referee",
                        graph().node("l", "Listen", "{'name':'trigger'}")
                                .logs("published")
                                .link("l", "published"))
                .blueprint("hook", graph().node("t", "OnTrigger").logs("hook").link("t.enter", "hook"))
                .entityJson("{'class':'Player','name':'P','events':{'onSpawned$':'hook'}}")
                .entityJson(zone("Z", log("onEntityEntered", "binding")))
                .run(1);
        assertThat(runs.labels()).containsExactly("binding", "hook", "published");
        assertThat(runs.logs()).last().isEqualTo("published {phase: enter, trigger: Z, other: P}");
    }

    @Test
    void aKillZoneSparesTheGroundAndOtherTriggersAndStaticBodiesIgnoreEachOther() {
        String ground = "{'class':'Primitive','shape':'BOX'," + STATIC_BOX + "}";
        Runs runs = Runs.level()
                .entityJson(zone("A", "'onEntityEntered':'RemoveEntity'"))
                .entityJson(zone("B", "'onEntityEntered':'RemoveEntity'"))
                .entityJson(ground)
                .entityJson(ground)
                .run(1);
        assertThat(runs.simulation().world().contacts()).isEmpty();
        assertThat(runs.fields("removed", "entity")).isEmpty();
    }

    @Test
    void anEntityThatIsRemovedEndsItsContactsAndBeginsNoMore() {
        Runs runs = Runs.level()
                .entityJson(zone("A", "'onEntityEntered':'RemoveEntity'"))
                .entityJson(zone("B", log("onEntityEntered", "B-in")))
                .entityJson(PLAYER)
                .at(2, moveTo(0))
                .run(4);
        assertThat(runs.fields("removed", "tick", "entity")).containsExactly("2 P");
        assertThat(runs.timedLogs()).containsExactly("3 A-left P");
    }

    @Test
    void bothBodiesGetACollisionRecordFromTheirOwnSide() {
        Runs runs = Runs.level()
                .entityJson("{'class':'Primitive','shape':'BOX','name':'Wall'," + STATIC_BOX + ",'events':{"
                        + log("onCollisionStart", "wall") + "," + log("onCollisionEnd", "end") + "}}")
                .entityJson(
                        "{'class':'Primitive','shape':'CIRCLE','name':'Ball','position':{'x':-4,'y':0},'config':{'radius':1,'body':{'mass':2},'linearVelocity':{'x':60,'y':0}},'events':{"
                                + log("onCollisionStart", "ball") + "}}")
                .run(8);
        assertThat(runs.timedLogs())
                .containsExactly(
                        "2 wall {entity: Ball, position: {x: -1, y: 0}, normal: {x: -1, y: 0}, relativeVelocity: {x: 60, y: 0}, impulse: 120}",
                        "2 ball {entity: Wall, position: {x: -1, y: 0}, normal: {x: 1, y: 0}, relativeVelocity: {x: -60, y: 0}, impulse: 120}",
                        "7 end Ball");
    }

    private static Runs coin(String more) {
        return Runs.level()
                .types(TypesFormat.read(json(
                        "{'classes':{'Coin':{'shape':'CIRCLE','config':{'radius':1},'events':{'onCollected':{'contact':'enter','with':'Player'"
                                + more + "}}}}}")))
                .entityJson("{'class':'Coin','name':'C','events':{" + log("onCollected", "got") + "}}")
                .entityJson("{'class':'Primitive','shape':'BOX'," + BOX + "}")
                .entityJson(PLAYER)
                .at(3, moveTo(1.4))
                .run(4);
    }

    @Test
    void aDeclaredCoinIsCollectedByThePlayerAlone() {
        assertThat(coin("").timedLogs()).containsExactly("3 got P");
    }

    @Test
    void aDeclaredEventCanGiveItsOwnEntity() {
        assertThat(coin(",'gives':'self'").timedLogs()).containsExactly("3 got C");
    }

    private static Simulation crowd() {
        Random random = new Random(7);
        Runs runs = Runs.level()
                .blueprint(
                        "blink", graph().node("d", "Destroy", "{'keep':true}").input("in", "d"));
        runs.entityJson(
                "{'class':'Primitive','shape':'PLANE','position':{'z':-4},'config':{'body':{'bodyType':'static'}}}");
        runs.entityJson("{'class':'Trigger','position':{'z':4},'config':{'dimensions':{'x':9000,'y':9000,'z':1}}}");
        for (int i = 0; i < 90; i++) {
            String place = "'position':{'x':" + random.nextInt(14) + ",'y':" + random.nextInt(14) + ",'z':"
                    + (random.nextInt(9) - 4) + "}";
            String speed =
                    "'linearVelocity':{'x':" + (random.nextInt(21) - 10) + ",'z':" + (random.nextInt(21) - 10) + "}";
            runs.entityJson(
                    i % 3 == 0
                            ? "{'class':'Trigger'," + place + ",'config':{'dimensions':{'x':3,'y':2,'z':2}}"
                                    + (i % 9 == 0 ? ",'events':{'onEntityLeft':'blink'}}" : "}")
                            : "{'class':'Primitive','shape':'SPHERE'," + place + ",'config':{'radius':1," + speed
                                    + "}}");
        }
        return runs.run(0).simulation();
    }

    private static List<String> play(Simulation simulation, int ticks) {
        List<String> reports = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            simulation.tick(List.of(), Tracer.NONE);
            simulation.world().contacts().forEach(report -> reports.add(simulation.lastTick() + " " + report));
        }
        return reports;
    }

    @Test
    void aRestoredRunAndAFreshOneHaveTheSameContactsInTheSameOrder() {
        Simulation simulation = crowd();
        List<SavedScene> checkpoints = new ArrayList<>();
        List<List<String>> stretches = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            checkpoints.add(simulation.save());
            stretches.add(play(simulation, 5));
        }
        for (int i : new int[] {3, 0, 7, 1, 5, 5, 2}) {
            simulation.restore(checkpoints.get(i));
            assertThat(play(simulation, 5)).isNotEmpty().isEqualTo(stretches.get(i));
        }
        assertThat(play(crowd(), 40))
                .isEqualTo(stretches.stream().flatMap(List::stream).toList());
    }

    @Test
    void theContactsThatAreOpenAreThoseThatTestingEveryPairFinds() {
        Simulation simulation = crowd();
        Set<Set<LiveEntity>> open = new HashSet<>();
        Consumer<Obj> follow = line -> {
            Obj data = line.get("data").asObj();
            if (!data.isEmpty()) {
                Set<LiveEntity> pair = Stream.of(1, 2)
                        .map(i -> simulation
                                .run()
                                .entities()
                                .require(data.value(i).asText()))
                        .collect(Collectors.toSet());
                assertThat(
                                List.of("enter", "start")
                                                .contains(data.get("phase").asText())
                                        ? open.add(pair)
                                        : open.remove(pair))
                        .isTrue();
            }
        };
        for (int tick = 0; tick < 40; tick++) {
            simulation.tick(List.of(), new LineTracer(follow, warning -> {}, false));
            assertThat(open).isNotEmpty().isEqualTo(everyTouchingPair(simulation));
        }
    }

    private static Set<Set<LiveEntity>> everyTouchingPair(Simulation simulation) {
        Map<Body, Shape> shapes = new HashMap<>();
        simulation.world().bodies().stream()
                .filter(body -> body.entity().isInWorld())
                .forEach(body -> shapes.put(
                        body,
                        Shape.of(
                                body.entity().plan().spec(),
                                body.entity()
                                        .plan()
                                        .type()
                                        .shapeOf(body.entity().plan().spec()),
                                true)));
        Set<Set<LiveEntity>> pairs = new HashSet<>();
        shapes.forEach((ball, ballShape) -> shapes.forEach((other, otherShape) -> {
            if (ball != other
                    && "SPHERE".equals(ball.entity().plan().spec().shape())
                    && Overlap.exists(ballShape, otherShape, other.position().minus(ball.position()))) {
                pairs.add(Set.of(ball.entity(), other.entity()));
            }
        }));
        return pairs;
    }
}
