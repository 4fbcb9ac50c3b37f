package dev.tickwire.edit.names;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static dev.tickwire.edit.Drawn.CATALOG;
import static dev.tickwire.edit.Drawn.after;
import static dev.tickwire.edit.Drawn.drawn;
import static dev.tickwire.edit.Drawn.links;
import static dev.tickwire.edit.Drawn.trace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.RandomLevels;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.level.EntityFinder;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.sim.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RenamesTest {
    private final Level level = new Level(json("""
            {'entities': [
              {'class': 'Coin', 'name': 'Coin', 'events': {'onSpawned$': 'hud', 'onTaken': 'RemoveEntity'}},
              {'class': 'Thing', 'name': 'Door', 'events': {'onSpawned$':
                {'type': 'Subgraph', 'settings': {'blueprint': 'door', 'variables': {'key': {'$entity': 'Coin'}}}}}},
              {'class': 'Thing'}]}
            """).asObj())
            .withBlueprint(
                    "door",
                    graph().node("v", "Variables", "{'variables': {'key': null}}")
                            .node(
                                    "if",
                                    "Branch",
                                    "{'condition': {'$expr': 'vars.key == value && vars.score > count(`Coin`) && exists(`Coin`)'}}")
                            .node("emit", "Emit", "{'name': 'opened'}")
                            .build())
            .withBlueprint(
                    "hud",
                    graph().node("v", "Variables", "{'variables': {'key': 0}}")
                            .node("hear", "Listen", "{'name': 'opened'}")
                            .node("any", "OnEvent")
                            .node("text", "FormatText", "{'text': '{{vars.score}} {vars.score} {vars.key}'}")
                            .node("which", "Switch", "{'cases': [{'$entity': 'Door'}]}")
                            .node("is", "Branch", "{'condition': {'$expr': 'value.name == `Door`'}}")
                            .link("which.Door", "text")
                            .build())
            .withSettings(new LevelSettings(
                    json("{'variables': {'score': 0}, 'parents': {'Coin': 'Door'}, 'tags': {'Door': ['wood'], 'Shot': ['wood']}, 'blueprint': 'hud', 'templates': {'Shot': {'class': 'Thing', 'events': {'onSpawned$': 'door'}}}}")
                            .asObj()));
    private final Uses uses = Uses.of(level, CATALOG);

    private Level renamed(Name name, String text) {
        return Renames.rename(name, text, CATALOG)
                .apply(Document.of(level))
                .content()
                .asLevel();
    }

    private static String setting(Level level, String blueprint, String node, String name) {
        return TextSearch.member(
                name,
                level.blueprint(blueprint).nodesById().get(node).settings().get(name));
    }

    @Test
    void anEntitysNewNameReachesPlacesWaypointsAndTheChoiceToFollow() {
        Level before = level.withBlueprint(
                        "go",
                        graph().node("move", "MoveTo", "{'position': 'Coin'}")
                                .node("path", "FollowPath", "{'points': ['Coin']}")
                                .build())
                .withSettings(
                        level.settings().withFollows(json("{'Coin': true}").asObj()));

        Level after = Renames.rename(Name.of(Subject.ENTITY, "Coin"), "Gem", CATALOG)
                .apply(Document.of(before))
                .content()
                .asLevel();

        assertThat(after.blueprint("go").nodes())
                .extracting(node -> node.settings())
                .containsExactly(
                        json("{'position': 'Gem'}").asObj(),
                        json("{'points': ['Gem']}").asObj());
        assertThat(after.settings().follows().keys()).containsExactly("Gem");
    }

    private List<String> places(List<Use> found) {
        return found.stream()
                .map(use -> use.role() + " " + new PlaceNames(level, CATALOG).of(use.place()))
                .toList();
    }

    @Test
    void anEventHasItsSendersItsListenersAndThoseWhoHearEverything() {
        assertThat(places(uses.of(Name.of(Subject.BUS_EVENT, "opened"))))
                .containsExactly("SENDS door › Emit \"opened\" › name", "HEARS hud › Listen \"opened\" › name");
        assertThat(places(uses.unknown(Subject.BUS_EVENT))).containsExactly("HEARS hud › OnEvent › name");
    }

    @Test
    void variablesThatAreOnlySpelledAlikeAreDifferentThings() {
        assertThat(places(uses.of(Name.variable("key", "door"))))
                .containsExactly(
                        "OVERRIDES Door › onSpawned$",
                        "DECLARES door › Variables \"key\" › variables",
                        "READS door › Branch \"= vars.key == value && vars.scor…\" › condition");
        assertThat(uses.things("key"::equals))
                .containsExactly(Name.variable("key", "door"), Name.variable("key", "hud"));
        assertThat(uses.of(Subject.VARIABLE))
                .filteredOn(use -> use.declares()
                        && uses.visibleFrom(NameScope.blueprint("hud")).test(use.scope()))
                .extracting(Use::name)
                .containsExactlyInAnyOrder(Name.variable("score", null), Name.variable("key", "hud"));
    }

    @Test
    void aVariableIsRenamedInExpressionsTemplatesAndPerEntityValues() {
        Level score = renamed(Name.variable("score", "hud"), "high score");
        assertThat(score.settings().variables().keys()).containsExactly("high score");
        assertThat(setting(score, "hud", "text", "text"))
                .isEqualTo("text: {{vars.score}} {vars[\"high score\"]} {vars.key}");
        Level key = renamed(Name.variable("key", "door"), "opener");
        assertThat(setting(key, "door", "if", "condition")).startsWith("condition: vars.opener == value");
        assertThat(Json.compact(key.entities().get(1).json())).contains("\"variables\":{\"opener\":");
        assertThat(key.blueprint("hud").json()).isSameAs(level.blueprint("hud").json());
    }

    @Test
    void anEntityIsRenamedButNotTheClassThatItIsCalledAfter() {
        Level changed = renamed(Name.of(Subject.ENTITY, "Coin"), "Gold");
        assertThat(setting(changed, "door", "if", "condition")).endsWith("count('Coin') && exists(\"Gold\")");
        assertThat(changed.entities().get(0).json().toString()).startsWith("{class=\"Coin\", name=\"Gold\"");
        assertThat(changed.settings().parents()).isEqualTo(json("{'Gold': 'Door'}"));
        assertThat(Json.compact(changed.entities().get(1).json())).contains("{\"$entity\":\"Gold\"}");
    }

    @Test
    void theLinksOfASwitchFollowARenamedEntityAndPlainTextIsPointedOut() {
        Name door = Name.of(Subject.ENTITY, "Door");
        Level changed = renamed(door, "Gate");
        assertThat(links(drawn(changed, "hud"))).containsExactly("which.Gate text.in");
        assertThat(changed.settings().tags().keys()).containsExactly("Gate", "Shot");
        assertThat(Lookalikes.of(uses, door)).containsExactly(new Place.OfNode("hud", "is", "condition"));
    }

    @Test
    void aBlueprintTakesItsBindingsItsPlaceAndItsLayoutAlong() {
        Document before = drawn(level, "hud").document();
        Document changed = Renames.rename(Name.of(Subject.BLUEPRINT, "hud"), "screen", CATALOG)
                .apply(before);
        assertThat(changed.content().blueprintNames()).containsExactly("door", "screen");
        assertThat(Json.compact(changed.content().json())).doesNotContain("hud");
        assertThat(changed.layout().graphs())
                .isEqualTo(Map.of("screen", before.layout().graph("hud")));
    }

    @Test
    void renamesThatWouldChangeTheRunAreRefused() {
        assertThat(Renames.refusal(uses, Name.variable("key", "door"), "score")).contains("already in use");
        assertThat(Renames.refusal(uses, Name.variable("score", null), "key")).contains("already in use");
        assertThat(Renames.refusal(uses, Name.of(Subject.ENTITY, "Coin"), "Door"))
                .isEqualTo("The entity \"Door\" already exists.");
        assertThat(Renames.refusal(uses, Name.of(Subject.ENTITY, "Coin"), "Shot"))
                .contains("would share their tags");
        assertThat(Renames.refusal(uses, Name.of(Subject.BLUEPRINT, "door"), "RemoveEntity"))
                .contains("would get this blueprint instead");
        assertThat(Renames.refusal(uses, Name.of(Subject.BUS_EVENT, "opened"), "trigger"))
                .contains("the engine publishes");
        assertThat(Renames.refusal(uses, Name.of(Subject.TAG, "wood"), "Coin"))
                .contains("a filter would take one for the other");
        assertThat(Renames.refusal(uses, Name.of(Subject.TAG, "wood"), " ")).isEqualTo("A name cannot be empty.");
        assertThatThrownBy(() -> renamed(Name.variable("score", null), "a}b")).isInstanceOf(EditRefused.class);
    }

    @Test
    void scenariosFollowInStepsAndExpectations() {
        String scenario = """
                {'steps': [{'tick': 1, 'entity': 'Door', 'fire': 'Door', 'value': [{'$entity': 'Door'}]}, {'tick': 1, 'emit': 'opened', 'to': 'Door'},
                           {'tick': 1, 'set': 'key', 'entity': 'Door'}, {'tick': 1, 'set': 'key', 'entity': 'Coin'}],
                 'expect': [{'event': 'opened', 'by': 'Shot_2'}, {'variable': 'score', 'value': 1}, {'log': 'opened'}]}
                """;
        BiFunction<Name, String, Value> rename = (name, text) ->
                ScenarioRenames.follow(json(scenario), Intent.NONE.then(Renaming.of(uses, name, text)), uses);
        assertThat(rename.apply(Name.of(Subject.ENTITY, "Door"), "Gate"))
                .isEqualTo(json(scenario.replace("Door", "Gate").replace("'fire': 'Gate'", "'fire': 'Door'")));
        assertThat(rename.apply(Name.of(Subject.BUS_EVENT, "opened"), "ajar"))
                .isEqualTo(json(scenario.replace("'opened',", "'ajar',")));
        assertThat(rename.apply(Name.variable("key", "door"), "k"))
                .isEqualTo(json(scenario.replace("'key', 'entity': 'Door'", "'k', 'entity': 'Door'")));
        assertThat(rename.apply(Name.variable("score", null), "s")).isEqualTo(json(scenario.replace("score", "s")));
        assertThat(rename.apply(Name.of(Subject.TEMPLATE, "Shot"), "Bolt"))
                .isEqualTo(json(scenario.replace("Shot_2", "Bolt_2")));
    }

    @Test
    void anUnnamedEntityGetsANameWhenANodeFirstRefersToIt() {
        Graph graph = drawn(level, "door");
        Addition added = EntityFinder.add(graph, 2, Point.ORIGIN);
        Graph changed = after(graph, added);
        assertThat(changed.document().content().asLevel().entities().get(2).name())
                .isEqualTo("Thing1");
        assertThat(changed.requireNode(added.item().id()).settings()).isEqualTo(json("{'name': 'Thing1'}"));
    }

    @Test
    void searchFindsThingsThatHaveEveryWord() {
        Function<String, List<String>> find = query -> TextSearch.find(Document.of(level), query).stream()
                .map(hit -> new PlaceNames(level, CATALOG).of(hit.place()))
                .toList();
        assertThat(find.apply("OPENED"))
                .containsExactly("door › Emit \"opened\" › name", "hud › Listen \"opened\" › name");
        assertThat(find.apply(" listen  opened")).containsExactly("hud › Listen \"opened\" › name");
        assertThat(find.apply("wood")).containsExactly("Door", "template Shot");
        assertThat(find.apply("removeentity")).containsExactly("Coin › onTaken");
        assertThat(find.apply(" ")).isEmpty();
    }

    @Test
    void anyRenameInARandomLevelRunsAsBeforeAndCanBeRenamedBack() {
        Set<Subject> covered = new HashSet<>();
        for (int seed = 0; seed < Integer.getInteger("seeds", 25); seed++) {
            RandomLevels.Case random = RandomLevels.of(seed);
            Uses index = Uses.of(random.level(), CATALOG);
            List<String> expected = trace(random.level(), random.scenario());
            // Classes and keys belong to the engine, and B is also a plain value in these levels.
            for (Name name : index.things(
                    text -> !List.of("Trigger", "Primitive", "E", "B").contains(text))) {
                Content changed = Renames.rename(name, "Zq9", CATALOG)
                        .apply(Document.of(random.level()))
                        .content();
                Scenario scenario = Scenario.read(ScenarioRenames.follow(
                        random.scenario().toJson(), Intent.NONE.then(Renaming.of(index, name, "Zq9")), index));
                assertThat(trace(changed, scenario).stream().map(line -> line.replace("Zq9", name.text())))
                        .as("%s, seed %d", name, seed)
                        .isEqualTo(expected);
                assertThat(Json.compact(changed.json())).contains("Zq9");
                assertThat(Json.compact(changed.json()).replace("Zq9", name.text()))
                        .isEqualTo(Json.compact(random.level().json()));
                covered.add(name.subject());
            }
        }
        assertThat(covered)
                .contains(
                        Subject.VARIABLE,
                        Subject.LOCAL,
                        Subject.ENTITY,
                        Subject.TAG,
                        Subject.TEMPLATE,
                        Subject.BLUEPRINT,
                        Subject.BUS_EVENT,
                        Subject.TREE_EVENT,
                        Subject.GLOBAL_EVENT);
    }
}
