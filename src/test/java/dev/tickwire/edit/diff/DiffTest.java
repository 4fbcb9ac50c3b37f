package dev.tickwire.edit.diff;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Mutations;
import dev.tickwire.SampleFiles;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static List<String> told(Content before, Content after) {
        return Diff.between(before, after).stream()
                .map(change -> change.toString().replace('"', '\''))
                .toList();
    }

    private static Level entities(String list) {
        return new Level(json("{'entities':[" + list + "]}").asObj());
    }

    private static Graphs three() {
        return graph().node("a", "Relay").node("b", "Relay").node("c", "Relay");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            {'class':'P','name':'A'} | {'class':'P','name':'B'} | ~ entity 'B': renamed from 'A'
            {'class':'P'} | {'class':'P','name':'B'} | + entity 'B': added name = 'B'
            {'class':'P','name':'A'} | {'class':'P','name':'A'},{'class':'Coin'} | + entities[1] (Coin): added the entity, of class Coin
            {'class':'C','n':1},{'class':'C','n':2},{'class':'C','n':1} | {'class':'C','n':2},{'class':'C','n':1} | - entities[0] (C): removed the entity, of class C
            {'class':'C','position':{'x':1,'y':2}} | {'class':'C','position':{'y':2,'x':5}} | ~ entities[0] (C): position.x changed from 1 to 5
            {'name':'A'},{'name':'B'},{'name':'C'} | {'name':'C'},{'name':'A'},{'name':'B'} | ~ entity 'C': moved from place 3 to 1 in the list
            {'name':'A'} | {'name':'A','events':{'tick$':'g'}} | + entity 'A': added the binding of tick$ to 'g'
            {'name':'A','events':{'e':'g'}} | {'name':'A','events':{'e':'h'}} | ~ entity 'A': e is now bound to 'h', and was to 'g'
            {'name':'A','events':{'e':{'type':'T','settings':{'v':1}}}} | {'name':'A','events':{'e':{'type':'T','settings':{'v':2}}}} | ~ entity 'A': binding of e: settings.v changed from 1 to 2
            {'name':'A','events':{'e':'g','f':'g'}} | {'name':'A','events':{'f':'g','e':'g'}} | ~ entity 'A': its bindings run in another order: f, e
            {'name':'A','mine':[{'k':1},{'k':2}]} | {'name':'A','mine':[{'k':2}]} | - entity 'A': removed mine[0], which was { 'k': 1 }
            {'name':'A','x':null} | {'name':'A'} | - entity 'A': removed x, which was null
            """)
    void aChangeToEntitiesIsToldInOneLine(String before, String after, String line) {
        assertThat(told(entities(before), entities(after))).containsExactly(line);
    }

    @Test
    void nodesLinksAndTerminalsAreToldAndMarked() {
        Blueprint before = graph().node("a", "Relay")
                .node("b", "Delay", "{'seconds':1}")
                .node("c", "Log")
                .link("a", "c")
                .input("in", "a")
                .build();
        Blueprint after = graph().node("a", "Relay")
                .node("b", "Delay", "{'seconds':2}")
                .node("d", "Log")
                .link("a", "d")
                .input("in", "b")
                .build();
        assertThat(told(before, after))
                .containsExactly(
                        "- blueprint 'main': removed node Log 'c'",
                        "~ blueprint 'main': node Delay 'b': seconds changed from 1 to 2",
                        "+ blueprint 'main': added node Log 'd'",
                        "- blueprint 'main': removed link a.out → c.in",
                        "+ blueprint 'main': added link a.out → d.in",
                        "~ blueprint 'main': input 'in' now stands for b.in, and stood for a.in");
        GraphMarks marks = GraphMarks.between(before, after);
        assertThat(marks.items())
                .isEqualTo(Map.of(
                        Item.node("b"),
                        Change.Kind.CHANGED,
                        Item.node("c"),
                        Change.Kind.REMOVED,
                        Item.node("d"),
                        Change.Kind.ADDED,
                        Item.input("in"),
                        Change.Kind.CHANGED));
        assertThat(marks.links())
                .hasSize(4)
                .containsEntry(GraphLink.of(before.links().get(0)), Change.Kind.REMOVED)
                .containsEntry(GraphLink.of(after.links().get(0)), Change.Kind.ADDED);
    }

    @Test
    void theOrderOfLinksCountsAmongThoseOfOneOutput() {
        assertThat(told(
                        three().link("a", "b").link("a", "c").build(),
                        three().link("a", "c").link("a", "b").build()))
                .containsExactly(
                        "~ blueprint 'main': a.out fires its links in another order: now c.in, b.in; before b.in, c.in");
        assertThat(told(
                        three().link("a", "b").link("b", "c").build(),
                        three().link("b", "c").link("a", "b").build()))
                .singleElement()
                .asString()
                .contains("each output fires its own as before");
        assertThat(told(
                        three().link("a", "b").build(),
                        three().link("a", "c").link("a", "b").build()))
                .singleElement()
                .asString()
                .endsWith("number 1 of 2 to fire");
    }

    @Test
    void theEditorCallsAnUnnamedEntityAsItsTreeDoes() {
        assertThat(Diff.asShown(entities(""), entities("{'class':'Coin'}"), Catalog.standard()))
                .extracting(Change::subject)
                .containsExactly("Coin #0");
    }

    @Test
    void blueprintsAndLevelSettingsAreTold() {
        Level before = Level.EMPTY.withBlueprint("old", three().build());
        Level after = Level.EMPTY
                .withBlueprint("new", three().build())
                .withBlueprint("more", graph().logs("x").build())
                .withSettings(
                        new LevelSettings(json("{'variables':{'score':0}}").asObj()));
        assertThat(told(before, after))
                .containsExactly(
                        "~ blueprint 'new': renamed from 'old'",
                        "+ blueprint 'more': added the blueprint, with 1 node and 0 links",
                        "+ level settings: added variables = { 'score': 0 }");
    }

    @Test
    void aChangeDeepInALongTextIsShown() {
        String start = "x".repeat(200);
        assertThat(told(
                        entities("{'name':'A','t':'" + start + "one'}"),
                        entities("{'name':'A','t':'" + start + "two'}")))
                .singleElement()
                .asString()
                .contains("xone", "xtwo");
    }

    @Test
    void aFileThatIsAddedOrRemovedDiffersEvenIfItIsEmpty() {
        assertThat(told(null, Level.EMPTY)).containsExactly("+ file: added the file");
        assertThat(told(Blueprint.EMPTY, null)).containsExactly("- file: removed the file");
    }

    @Test
    void theOrderOfKeysDoesNotCountWhereTheRunIgnoresIt() {
        for (String name : SampleFiles.names()) {
            Level level = SampleFiles.level(name);
            assertThat(told(level, new Level(reversed(level.json(), "").asObj())))
                    .isEmpty();
        }
    }

    @Test
    void contentThatDiffersIsNeverCalledTheSameAndEachPlaceExists() {
        Random random = new Random(3);
        for (String name : SampleFiles.names()) {
            Level sample = SampleFiles.level(name);
            for (int turn = 0; turn < 500; turn++) {
                Level before = turn % 2 == 0 ? sample : Mutations.mutate(sample, random);
                Level after = Mutations.mutate(before, random);
                List<Change> changes = Diff.between(before, after);
                assertThat(changes.isEmpty())
                        .as(() -> before + "\n" + after)
                        .isEqualTo(Values.same(before.json(), after.json()));
                changes.stream()
                        .map(Change::place)
                        .filter(Place.OfEntity.class::isInstance)
                        .forEach(place -> assertThat(((Place.OfEntity) place).index())
                                .isLessThan(after.entities().size()));
            }
        }
    }

    private static Value reversed(Value value, String key) {
        if (!(value instanceof Obj object)) {
            return value instanceof Arr ? Arr.of(value.items(), item -> reversed(item, "")) : value;
        }
        List<String> keys = new ArrayList<>(object.keys());
        if (!Set.of("events", "parents", "variables").contains(key)) {
            Collections.reverse(keys);
        }
        Map<String, Value> members = new LinkedHashMap<>();
        keys.forEach(each -> members.put(each, reversed(object.get(each), each)));
        return Obj.of(members);
    }
}
