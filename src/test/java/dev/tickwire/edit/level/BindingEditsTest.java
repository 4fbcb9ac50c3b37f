package dev.tickwire.edit.level;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Runs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.level.BindingEdits.Existing;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BindingEditsTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final String COIN =
            "{'class':'Coin','name':'%s','events':{'onCollected':{'type':'RemoveEntity','settings':{'dispose':true}}}}";

    private Document document = Document.of(new Level(
                    json("{'entities':[" + COIN.formatted("A") + "," + COIN.formatted("B") + "]}")
                            .asObj())
            .withBlueprint(
                    "count", graph().logs("counted").input("in", "counted").build())
            .withBlueprint(
                    "door",
                    graph().node("v", "Variables", "{'variables':{'key':'red'}}")
                            .node("s", "OnStart")
                            .node("k", "GetVariable", "{'name':'key'}")
                            .logs("key")
                            .chain("s", "k", "key")
                            .build())
            .withBlueprint(
                    "lamp",
                    graph().node("s", "OnStart").logs("lit").chain("s", "lit").build()));

    private static BindingEdits on(String event, Integer... indices) {
        return new BindingEdits(new Targets.Placed(List.of(indices)), event, CATALOG);
    }

    private void apply(Edit edit) {
        document = edit.apply(document);
    }

    private Level level() {
        return document.content().asLevel();
    }

    private Runs collect(String coin) {
        return Runs.of(level())
                .at(1, "{'entity':'%s','fire':'onCollected','value':{'$entity':'%s'}}".formatted(coin, coin))
                .run(1);
    }

    @Test
    void anInlineBindingThatIsTakenInRunsLastAndIsTakenOnce() {
        apply(on("onCollected", 0).bind("count", Existing.TAKE_IN));
        apply(on("onCollected", 1).bind("count", Existing.TAKE_IN));
        assertThat(level().blueprint("count").nodes())
                .extracting(GraphNode::type)
                .containsOnlyOnce("RemoveEntity");
        assertThat(collect("B").logs()).containsExactly("counted B");
        assertThat(collect("B").fields("removed", "entity")).containsExactly("B");
    }

    @Test
    void keepingABindingRunsBothThroughOneSharedWrapperThatGoesWithItsLastUser() {
        Document before = document;
        apply(on("onCollected", 0, 1).bind("count", Existing.KEEP));
        assertThat(level().blueprintNames()).containsExactly("count", "door", "lamp", "count+RemoveEntity");
        assertThat(collect("A").logs()).containsExactly("counted A");
        assertThat(collect("A").fields("removed", "entity")).containsExactly("A");
        apply(on("onCollected", 0).unbind("count"));
        assertThat(Wrappers.usersOf("count", Uses.of(level(), CATALOG)))
                .containsExactly(new Place.OfEntity(1, "onCollected"));
        apply(on("onCollected", 1).unbind("count"));
        assertThat(document).isEqualTo(before);
    }

    @Test
    void anInlineBindingTurnedIntoAGraphDoesTheSame() {
        List<Obj> before = collect("A").lines();
        BindingEdits edits = on("onCollected", 0);
        apply(edits.turnIntoGraph(edits.soleInline(level()), "pickup"));
        assertThat(level().entities().get(0).events()).isEqualTo(json("{'onCollected':'pickup'}"));
        assertThat(collect("A").lines()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void anEntityHasItsOwnValuesInsideAWrapperAndResetRestoresTheSharedOne() {
        apply(on(Entity.ATTACH_EVENT, 0, 1)
                .bind("door", Existing.KEEP)
                .then(on(Entity.ATTACH_EVENT, 0, 1).bind("lamp", Existing.KEEP)));
        Document shared = document;
        apply(on(Entity.ATTACH_EVENT, 1).update("door", member -> member.withVariable("key", new Str("green"))));
        apply(on(Entity.ATTACH_EVENT, 1).update("door", member -> member.withVariable("key", new Str("blue"))));
        assertThat(level().blueprintNames()).endsWith("lamp", "door+lamp", "door+lamp2");
        assertThat(Runs.of(level()).run(0).logs()).containsExactly("key red", "lit null", "key blue", "lit null");
        apply(on(Entity.ATTACH_EVENT, 1).update("door", member -> member.withVariable("key", null)));
        assertThat(document).isEqualTo(shared);
    }

    @Test
    void anOwnValueMakesASubgraphBinding() {
        apply(on(Entity.ATTACH_EVENT, 0)
                .bind("door", Existing.KEEP)
                .then(on(Entity.ATTACH_EVENT, 0)
                        .update("door", member -> member.withVariable("key", new Str("blue")))));
        assertThat(level().entities().get(0).events().get(Entity.ATTACH_EVENT))
                .isEqualTo(json("{'type':'Subgraph','settings':{'blueprint':'door','variables':{'key':'blue'}}}"));
    }

    @Test
    void aBlueprintBoundToAnEventGetsAnInputAndOneThatIsAttachedDoesNot() {
        apply(on("tick$", 0)
                .bind("lamp", Existing.KEEP)
                .then(on(Entity.ATTACH_EVENT, 0).bind("door", Existing.KEEP)));
        assertThat(level().blueprint("lamp").inputs().keys()).containsExactly("in");
        assertThat(level().blueprint("door").inputs().keys()).isEmpty();
    }

    @Test
    void deletingABlueprintUnbindsItInEntitiesTemplatesAndWrappers() {
        apply(on("onCollected", 0)
                .bind("count", Existing.KEEP)
                .then(on("onCollected", 1).bind("count", Existing.REPLACE)));
        apply(TemplateEdits.fromEntity(0, "Spare", true)
                .then(BlueprintEdits.setLevelBlueprint("count"))
                .then(BlueprintEdits.delete("count", CATALOG)));
        assertThat(level().blueprintNames()).containsExactly("door", "lamp");
        assertThat(level().json().toString()).doesNotContain("count");
        assertThat(collect("A").fields("removed", "entity")).containsExactly("A");
    }

    @Test
    void aBlueprintCannotTakeTheNameOfANodeType() {
        assertThatThrownBy(() -> apply(BlueprintEdits.add("RemoveEntity", CATALOG)))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("node type");
    }

    @Test
    void afterAnyBindingsAndUnbindingsEachEntityRunsWhatWasAskedAndNoWrapperIsUnused() {
        Random random = new Random(3);
        List<List<String>> expected = List.of(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < 300; i++) {
            Integer[] who = List.of(new Integer[] {0}, new Integer[] {1}, new Integer[] {0, 1})
                    .get(random.nextInt(3));
            String name = List.of("count", "door", "lamp").get(random.nextInt(3));
            boolean binds = random.nextInt(3) > 0;
            apply(
                    binds
                            ? on(Entity.ATTACH_EVENT, who).bind(name, Existing.KEEP)
                            : on(Entity.ATTACH_EVENT, who).unbind(name));
            for (int index : who) {
                if (!binds) {
                    expected.get(index).remove(name);
                } else if (!expected.get(index).contains(name)) {
                    expected.get(index).add(name);
                }
            }
            assertThat(level().entities().stream()
                            .map(entity -> Wrappers.members(entity, Entity.ATTACH_EVENT, level()).stream()
                                    .map(Member::title)
                                    .toList())
                            .toList())
                    .isEqualTo(expected);
            assertThat(level().blueprintNames())
                    .allMatch(each -> !each.contains("+")
                            || !Wrappers.usersOf(each, Uses.of(level(), CATALOG))
                                    .isEmpty());
        }
    }
}
