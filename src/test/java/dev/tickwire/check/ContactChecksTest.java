package dev.tickwire.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactChecksTest {
    private static final String CIRCLE = "'shape': 'CIRCLE', 'config': {'radius': 1}, ";

    @ParameterizedTest
    @CsvSource({
        "Trigger,OnCollision,1",
        "Environment,OnTrigger,1",
        "Light,OnCollision,1",
        "Trigger,OnTrigger,0",
        "Player,OnTrigger,0",
        "Primitive,OnCollision,0",
        "Coin,OnCollision,0"
    })
    void aContactThatTheEntityCannotHaveIsReported(String className, String type, int expected) {
        for (String binding : List.of("'b'", "{'type': 'Subgraph', 'settings': {'blueprint': 'b'}}")) {
            Level level = new Level(Graphs.json("{'entities': [{'class': '" + className + "', 'events': {'onSpawned$': "
                                    + binding + "}}]}")
                            .asObj())
                    .withBlueprint("b", Graphs.graph().node("n", type).build());
            assertThat(Checked.check(level).only(Code.NO_CONTACT).problems())
                    .hasSize(expected)
                    .allMatch(problem -> problem.message().startsWith(type + " never fires"));
        }
    }

    private static Graphs waiting(String type, String with, String begins, String ends) {
        return Graphs.graph()
                .node("n", type, "{'with': '" + with + "'}")
                .logs("began")
                .logs("ended")
                .link("n." + begins, "began")
                .link("n." + ends, "ended");
    }

    /** {@code Own} runs the graph; {@code Other} has the tag {@code foe}. */
    private static Level meeting(String own, String other, Graphs graph) {
        return Checked.with(
                Level.EMPTY
                        .withEntities(List.of(running(entity(own, "Own")), entity(other, "Other")))
                        .withBlueprint("g", graph.build()),
                "{'tags': {'Other': ['foe']}}");
    }

    private static Entity entity(String className, String name) {
        return new Entity(Graphs.json("{'class': '" + className + "', 'name': '" + name
                        + "', 'shape': 'BOX', 'config': {'dimensions': {'x': 1, 'y': 1, 'z': 1}}}")
                .asObj());
    }

    private static Entity running(Entity entity) {
        return entity.withBinding(Entity.ATTACH_EVENT, new Str("g"));
    }

    @ParameterizedTest
    @CsvSource({"Other", "foe", "Primitive"})
    void twoBodiesCollideAndTheFixKeepsTheLinksOfBothPhases(String with) {
        Checked.check(meeting("Primitive", "Primitive", waiting("OnTrigger", with, "enter", "exit")))
                .finds(Code.NO_CONTACT, "neither of the two is a Trigger")
                .mendsTo(meeting("Primitive", "Primitive", waiting("OnCollision", with, "start", "end")));
    }

    @Test
    void aBodyDoesNotCollideWithATriggerNorDoesOneTriggerEnterAnother() {
        Graphs entering = waiting("OnTrigger", "foe", "enter", "exit");
        Checked.check(meeting("Primitive", "Trigger", waiting("OnCollision", "foe", "start", "end")))
                .finds(Code.NO_CONTACT, "a Trigger does not collide")
                .mendsTo(meeting("Primitive", "Trigger", entering));
        Checked.check(meeting("Trigger", "Trigger", entering))
                .finds(Code.NO_CONTACT, "another")
                .offersNoFix();
    }

    @Test
    void aClassOfTheGamesMayBeATrigger() {
        Graphs entering = waiting("OnTrigger", "Other", "enter", "exit");
        Checked.check(meeting("Primitive", "Coin", entering))
                .only(Code.NO_CONTACT)
                .isClean();
        Checked.check(meeting("Coin", "Primitive", entering))
                .only(Code.NO_CONTACT)
                .isClean();
    }

    private static Catalog coin(String shape, String event) {
        return Checked.types("{'classes': {'Coin': {" + shape + "'events': {'onCollected': " + event + "}}}}");
    }

    private static Level heroAndCoin(boolean onHero, Graphs graph) {
        Entity hero = Entity.of("Player").withName("Hero");
        Entity coin = Entity.of("Coin").withName("Gold");
        return Level.EMPTY
                .withEntities(onHero ? List.of(running(hero), coin) : List.of(hero, running(coin)))
                .withBlueprint("g", graph.build());
    }

    private static List<String> logs(Content content, Catalog catalog) {
        return Runs.of(content).types(catalog.game()).run(2).logs();
    }

    @ParameterizedTest
    @CsvSource({"true, Coin", "false, Hero"})
    void aDeclaredClassNeedsAShapeWithASizeOnEitherSideOfAContact(boolean onHero, String with) {
        Level level = heroAndCoin(onHero, waiting("OnTrigger", with, "enter", "exit"));
        for (String shape : List.of("", "'shape': 'CIRCLE', ")) {
            Catalog types = coin(shape, "{'contact': 'enter'}");
            Checked.check(level, types).finds(Code.NO_CONTACT, "has no shape", "tickwire.types.json");
            assertThat(logs(level, types)).isEmpty();
        }
        Catalog shaped = coin(CIRCLE, "{'contact': 'enter'}");
        Checked.check(level, shaped).isClean();
        assertThat(logs(level, shaped)).hasSize(1);
    }

    @Test
    void aBoundContactOfAClassWithoutAShapeIsReportedOnceAndAnEntitysOwnShapeWillDo() {
        Entity coin = Entity.of("Coin").withBinding("onCollected", new Str("Destroy"));
        Catalog types = coin("", "{'contact': 'enter'}");
        assertThat(Checked.check(Level.EMPTY.withEntities(List.of(coin, coin)), types)
                        .finds(Code.NO_CONTACT, "onCollected never fires")
                        .problems())
                .hasSize(1);
        Checked.check(Level.EMPTY.withEntities(List.of(coin)), coin("", "{}")).isClean();
        Checked.check(meeting("Coin", "Player", waiting("OnTrigger", "Other", "enter", "exit")), types)
                .isClean();
    }

    @Test
    void aPickUpNamesNoOtherPartySoNoFilterPassesAndOnlyItHearsTheContact() {
        Catalog types = coin(CIRCLE, "{'contact': 'enter', 'gives': 'self'}");
        Level filtered = heroAndCoin(false, waiting("OnTrigger", "Player", "enter", "exit"));
        assertThat(logs(filtered, types)).isEmpty();
        assertThat(logs(
                        Checked.check(filtered, types)
                                .finds(Code.NO_CONTACT, "no filter passes")
                                .mended(),
                        types))
                .hasSize(1);
        Level onHero = heroAndCoin(true, waiting("OnTrigger", "Coin", "enter", "exit"));
        assertThat(logs(onHero, types)).isEmpty();
        Checked.check(onHero, types).finds(Code.NO_CONTACT, "only it hears");
    }

    @Test
    void aContactIsSoughtInNestedBlueprintsAndInTheLevelsOwn() {
        Blueprint inner = Graphs.graph().node("n", "OnTrigger").build();
        Graphs outer = Graphs.graph().node("sub", "Subgraph", "{'blueprint': 'inner'}");
        Checked.check(Checked.bound("{'class': 'Sound'}", Entity.ATTACH_EVENT, outer)
                        .withBlueprint("inner", inner))
                .finds(Code.NO_CONTACT, "has no body");
        Checked.check(Checked.with(Level.EMPTY.withBlueprint("inner", inner), "{'blueprint': 'inner'}"))
                .finds(Code.NO_CONTACT, "level");
    }

    @Test
    void aNodeThatAnotherEntityNeedsIsNotOfferedForReplacing() {
        Level level = meeting("Primitive", "Primitive", waiting("OnTrigger", "Other", "enter", "exit"));
        List<Entity> entities = new ArrayList<>(level.entities());
        entities.add(running(entity("Trigger", "Zone")));
        Checked.check(level.withEntities(entities))
                .finds(Code.NO_CONTACT, "'Own'")
                .offersNoFix();
    }
}
