package dev.tickwire.edit;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Renaming;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Naming;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntentTest {
    private static final String FILE = "level";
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

    private static Value follow(Revision step, String scenario) {
        return ScenarioRenames.follow(
                json(scenario),
                EntityMoves.withRunNames(step, "hall"),
                Uses.of(step.before().content(), Catalog.standard()));
    }

    /** Checks that the edit makes the second scenario of the first, and that its undo makes the first again. */
    private static void assertFollows(Content content, Edit edit, String before, String after) {
        History<String> history = new History<>(FILE, Document.of(content));
        history.apply("Edit", FILE, edit);
        assertThat(follow(history.undo().revisions().get(FILE), after)).isEqualTo(json(before));
        assertThat(follow(history.redo().revisions().get(FILE), before)).isEqualTo(json(after));
    }

    private static Edit renaming(String blueprint, Item terminal, String name) {
        return document -> TerminalEdits.rename(Graph.of(document, blueprint, Catalog.standard()), terminal, name)
                .apply(document);
    }

    @Test
    void anInputIsRenamedOnlyForTheEntitiesThatRunItsBlueprint() {
        String steps = "{'steps': [{'input': '%s', 'entity': 'A'}, {'input': 'open', 'entity': 'B'}]}";
        assertFollows(
                LEVEL,
                renaming("door", Item.input("open"), "unlock"),
                steps.formatted("open"),
                steps.formatted("unlock"));
    }

    @Test
    void aLoneBlueprintsOutputNeedsNoEntity() {
        String expect = "{'expect': [{'output': '%s'}, {'event': 'done'}]}";
        assertFollows(
                door("in", "done"),
                renaming(Content.LONE, Item.output("done"), "shut"),
                expect.formatted("done"),
                expect.formatted("shut"));
    }

    @Test
    void norDoesItsVariable() {
        Blueprint lone =
                graph().node("v", "Variables", "{'variables': {'n': 0}}").build();
        Uses uses = Uses.of(lone, Catalog.standard());
        Intent intent = Intent.NONE.then(Renaming.of(uses, Name.variable("n", Content.LONE), "count"));
        String scenario = "{'steps': [{'set': '%s'}], 'expect': [{'variable': '%1$s'}]}";
        assertThat(ScenarioRenames.follow(json(scenario.formatted("n")), intent, uses))
                .isEqualTo(json(scenario.formatted("count")));
    }

    @Test
    void anEntitysFirstNameReplacesTheEnginesHoweverItGetsIt() {
        Targets.Placed trigger = new Targets.Placed(List.of(2));
        for (Edit edit : List.of(
                trigger.naming("Trigger1"),
                trigger.naming(),
                EntityEdits.setParent(trigger, 0),
                EntityEdits.setCommonTags(trigger, List.of("pit")))) {
            assertFollows(
                    LEVEL,
                    edit,
                    "{'steps': [{'entity': 'hall__Trigger_2', 'fire': 'e'}]}",
                    "{'steps': [{'entity': 'Trigger1', 'fire': 'e'}]}");
        }
    }

    @Test
    void entitiesWithoutNamesAreRenumberedAllAtOnce() {
        Level coins = Level.EMPTY.withEntities(IntStream.range(0, 3)
                .mapToObj(worth -> Entity.of("Coin").withConfig(Obj.EMPTY.with("worth", worth)))
                .toList());
        String steps =
                "{'steps': [{'entity': 'hall__Coin_%d', 'fire': 'e', 'value': {'$entity': 'hall__Coin_%d'}}], 'expect': [{'event': 'e', 'data': [{'$entity': 'hall__Coin_%2$d'}]}]}";
        assertFollows(
                coins,
                EntityEdits.delete(new Targets.Placed(List.of(0))),
                steps.formatted(1, 2),
                steps.formatted(0, 1));
        assertFollows(
                coins,
                EntityEdits.move(new Targets.Placed(List.of(2)), 1),
                steps.formatted(1, 2),
                steps.formatted(2, 1));
    }

    @Test
    void anIndexFollowsItsEntityThroughAnyEditsInOneStepAndBack() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            Level level = Level.EMPTY.withEntities(
                    IntStream.range(0, 8).mapToObj(i -> Entity.of("C" + i)).toList());
            Edit edit = document -> document;
            for (int i = 0; i < 4; i++) {
                Targets.Placed some = new Targets.Placed(List.of(random.nextInt(4)));
                edit = edit.then(List.of(
                                EntityEdits.delete(some),
                                EntityEdits.move(some, random.nextInt(5)),
                                some.naming(),
                                EntityEdits.add(Entity.of("New" + i)))
                        .get(random.nextInt(4)));
            }
            History<String> history = new History<>(FILE, Document.of(level));
            if (history.apply("Edit", FILE, edit)) {
                for (History.Step<String> travelled : List.of(history.undo(), history.redo())) {
                    Revision step = travelled.revisions().get(FILE);
                    List<String> before = classes(step.before());
                    List<String> after = classes(step.after());
                    assertThat(IntStream.range(0, before.size())
                                    .map(step.intent()::entity)
                                    .map(index -> index < after.size() ? index : Move.GONE))
                            .isEqualTo(before.stream().map(after::indexOf).toList());
                }
            }
        }
    }

    private static List<String> classes(Document document) {
        return document.content().asLevel().entities().stream()
                .map(Entity::className)
                .toList();
    }

    @Test
    void undoingTheRepairOfASlipRenamesNothing() {
        Level level = LEVEL.withBlueprint(
                "door", graph().node("n", "FindEntity", "{'name': 'a'}").build());
        Edit repair = Renames.rename(Name.of(Naming.Subject.ENTITY, "a"), "A", Catalog.standard());
        assertFollows(level, repair, "{'steps': [{'entity': 'A'}]}", "{'steps': [{'entity': 'A'}]}");
    }
}
