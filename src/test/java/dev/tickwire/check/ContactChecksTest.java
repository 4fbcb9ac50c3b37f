package dev.tickwire.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactChecksTest {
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
