package dev.tickwire.edit.names;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RespellingsTest {
    private static final Level LEVEL = new Level(json("""
            {'entities': [
              {'class': 'Player', 'name': 'A', 'events': {'onSpawned$': 'door'}},
              {'class': 'Player', 'name': 'B', 'events': {'onSpawned$': 'gate'}},
              {'class': 'Trigger'}]}
            """).asObj())
            .withBlueprint("door", door("open", "done"))
            .withBlueprint("gate", door("open", "done"));

    private static Blueprint door(String input, String output) {
        return graph().node("n", "Relay").input(input, "n").output(output, "n").build();
    }

    private static Value after(Content before, Content after, String scenario) {
        List<Respellings.Respelling> found = Respellings.between(before, after, "hall");
        assertThat(found).hasSize(1);
        return found.get(0).inScenario().apply(json(scenario));
    }

    @Test
    void anInputIsRenamedOnlyForTheEntitiesThatRunItsBlueprint() {
        String steps = "{'steps': [{'input': '%s', 'entity': 'A'}, {'input': 'open', 'entity': 'B'}]}";

        assertThat(after(LEVEL, LEVEL.withBlueprint("door", door("unlock", "done")), steps.formatted("open")))
                .isEqualTo(json(steps.formatted("unlock")));
    }

    @Test
    void aLoneBlueprintsOutputNeedsNoEntity() {
        assertThat(after(door("in", "done"), door("in", "shut"), "{'expect': [{'output': 'done'}, {'event': 'done'}]}"))
                .isEqualTo(json("{'expect': [{'output': 'shut'}, {'event': 'done'}]}"));
    }

    @Test
    void anEntitysFirstNameReplacesTheEnginesAndLosingItBringsThatBack() {
        Level named = LEVEL.withEntity(2, LEVEL.entities().get(2).withName("Pit"));
        String unnamed = "{'steps': [{'entity': 'hall__Trigger_2'}]}";

        assertThat(after(LEVEL, named, unnamed)).isEqualTo(json("{'steps': [{'entity': 'Pit'}]}"));
        assertThat(after(named, LEVEL, "{'steps': [{'entity': 'Pit'}]}")).isEqualTo(json(unnamed));
    }

    @Test
    void swappingEntitiesIsNoRename() {
        List<Entity> reversed = new ArrayList<>(LEVEL.entities());
        Collections.reverse(reversed);

        assertThat(Respellings.between(LEVEL, LEVEL.withEntities(reversed), "hall"))
                .isEmpty();
    }
}
