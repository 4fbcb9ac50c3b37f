package dev.tickwire.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.List;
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
            List<Problem> found = new ArrayList<>();
            ContactChecks.run(new Survey(Uses.of(level, Catalog.standard()), "level", null), found);
            assertThat(found)
                    .hasSize(expected)
                    .allMatch(problem -> problem.message().startsWith(type + " never fires"));
        }
    }
}
