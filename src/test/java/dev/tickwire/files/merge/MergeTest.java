package dev.tickwire.files.merge;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.cli.Invocation;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each side is the base with some of its text replaced, as pairs of old and new. Single quotes stand for double ones. */
class MergeTest {
    private static final String LEVEL = """
            {
              'entities': [
                { 'class': 'Trigger', 'name': 'Pit', 'position': { 'x': 0, 'y': 0 }, 'events': { 'onEntityEntered': 'door' } },
                { 'class': 'Primitive', 'position': { 'x': 1.50, 'y': 0 }, 'config': { 'radius': 1 } },
                { 'class': 'Primitive', 'position': { 'x': 2, 'y': 0 }, 'config': { 'radius': 2 } },
                { 'class': 'Entity', 'name': 'Lamp' }
              ],
              'blueprints': {
                '$level': {
                  'nodes': [
                    { 'id': 'level', 'type': 'LevelSettings', 'settings': {
                      'variables': { 'score': 0, 'spare': 1 },
                      'tags': { 'Lamp': ['lit'] } } }
                  ]
                },
                'door': {
                  'nodes': [
                    { 'id': 'wait', 'type': 'Delay', 'settings': { 'seconds': 1 } },
                    { 'id': 'a', 'type': 'Log', 'settings': { 'label': 'A' } },
                    { 'id': 'b', 'type': 'Increment', 'settings': { 'name': 'score' } },
                    { 'id': 'c', 'type': 'Log' }
                  ],
                  'links': [
                    { 'from': { 'node': 'wait', 'pin': 'out' }, 'to': { 'node': 'a', 'pin': 'in' } },
                    { 'from': { 'node': 'wait', 'pin': 'out' }, 'to': { 'node': 'b', 'pin': 'in' } },
                    { 'from': { 'node': 'wait', 'pin': 'out' }, 'to': { 'node': 'c', 'pin': 'in' } }
                  ],
                  'inputs': { 'in': { 'node': 'wait', 'pin': 'in' } }
                }
              }
            }
            """;
    private static final String LAST_NODE = "{ 'id': 'c', 'type': 'Log' }";
    private static final String LAST_LINK = link("wait", "c");
    private static final String LAST_ENTITY = "{ 'class': 'Entity', 'name': 'Lamp' }";
    private static final String NEXT = ",\n        ";
    private static final List<String> WITHOUT_C = List.of(NEXT + LAST_NODE, "", NEXT + LAST_LINK, "");

    @TempDir
    Path folder;

    private static String link(String from, String to) {
        return "{ 'from': { 'node': '" + from + "', 'pin': 'out' }, 'to': { 'node': '" + to + "', 'pin': 'in' } }";
    }

    private static String edited(String text, List<String> replacements) {
        for (int i = 0; i < replacements.size(); i += 2) {
            assertThat(text).contains(replacements.get(i));
            text = text.replace(replacements.get(i), replacements.get(i + 1));
        }
        return text.replace('\'', '"').replace('`', '\'');
    }

    private static String level(String... replacements) {
        return edited(LEVEL, List.of(replacements));
    }

    private Merged merge(String base, List<String> ours, List<String> theirs) {
        return Merged.of(folder, edited(base, List.of()), edited(base, ours), edited(base, theirs));
    }

    private Merged merge(List<String> ours, List<String> theirs) {
        return merge(LEVEL, ours, theirs);
    }

    private void assertHoldsBoth(String base, List<String> ours, List<String> theirs) {
        String both = edited(base, Stream.concat(ours.stream(), theirs.stream()).toList());
        assertThat(merge(base, ours, theirs).clean()).isEqualTo(both);
        assertThat(merge(base, theirs, ours).clean()).isEqualTo(both);
    }

    /** Nothing else was changed, so each side of the markers is that side's file. */
    private Merged assertConflict(String base, List<String> ours, List<String> theirs, String subject) {
        Merged merged = merge(base, ours, theirs);
        assertThat(merged.status()).as(merged.text()).isEqualTo(1);
        assertThat(merged.said()).containsOnlyOnce("conflict:").contains(subject);
        assertThat(merged.mine()).isEqualTo(edited(base, ours));
        assertThat(merged.theirs()).isEqualTo(edited(base, theirs));
        assertThat(merge(base, theirs, ours).mine()).isEqualTo(merged.theirs());
        return merged;
    }

    private static List<String> adding(String id, String type, String after) {
        return List.of(
                LAST_NODE,
                LAST_NODE + NEXT + "{ 'id': '" + id + "', 'type': '" + type + "' }",
                LAST_LINK,
                LAST_LINK + NEXT + link(after, id));
    }

    private static List<String> firing(String... targets) {
        return List.of(
                String.join(NEXT, link("wait", "a"), link("wait", "b"), link("wait", "c")),
                Stream.of(targets).map(target -> link("wait", target)).collect(Collectors.joining(NEXT)));
    }

    private static Blueprint door(String text) {
        return new Level(Json.parse(text).asObj()).blueprintOrEmpty("door");
    }

    @Test
    void nodesAndLinksThatBothAddAtOnePlaceAreAllKeptWithOursFirst() {
        assertThat(merge(adding("x", "Log", "wait"), adding("y", "Log", "wait")).clean())
                .isEqualTo(level(
                        LAST_NODE,
                                LAST_NODE + NEXT + "{ 'id': 'x', 'type': 'Log' }" + NEXT
                                        + "{ 'id': 'y', 'type': 'Log' }",
                        LAST_LINK, LAST_LINK + NEXT + link("wait", "x") + NEXT + link("wait", "y")));
    }

    @Test
    void changesOnOneLineMergeAndKeepTheirSpelling() {
        assertHoldsBoth(
                LEVEL, List.of("'seconds': 1", "'seconds': 2.50"), List.of("'id': 'wait', ", "'id':'wait',   "));
        assertHoldsBoth(
                LEVEL, List.of("'score': 0", "'score': 1e2"), List.of("'spare': 1", "'spare': 12345678901234567890"));
        assertHoldsBoth(
                LEVEL,
                List.of("'x': 2,", "'x': 3,"),
                List.of("'y': 0 }, 'config': { 'radius': 2", "'y': 7 }, 'config': { 'radius': 2"));
        assertHoldsBoth(LEVEL, List.of("['lit'", "['warm', 'lit'"), List.of("'lit']", "'lit', 'tall']"));
    }

    @Test
    void oneSidesLineEndsIndentationAndByteOrderMarkApplyToTheOthersAdditions() {
        UnaryOperator<String> restyled =
                text -> "\uFEFF" + text.strip().replace("  ", "\t").replace("\n", "\r\n");
        String added = edited(LEVEL, adding("x", "Log", "c"));

        assertThat(Merged.of(folder, level(), added, restyled.apply(level())).clean())
                .isEqualTo(restyled.apply(added));
        assertThat(Merged.of(folder, level(), restyled.apply(level()), added).clean())
                .isEqualTo(restyled.apply(added));
    }

    @Test
    void removingTheLastSettingDoesNotClashWithAddingAnother() {
        String merged = merge(
                        List.of(", 'settings': { 'label': 'A' }", ""),
                        List.of("'label': 'A'", "'label': 'A', 'value': 1"))
                .clean();

        assertThat(door(merged).nodesById().get("a").settings()).isEqualTo(json("{'value': 1}"));
    }

    @Test
    void twoValuesForOneSettingAreMarkedOnThatLineAlone() {
        assertConflict(
                LEVEL,
                List.of("'seconds': 1", "'seconds': 2"),
                List.of("'seconds': 1", "'seconds': 3"),
                "door › Delay \"wait\" › seconds");
        Merged merged = merge(
                List.of("'seconds': 1", "'seconds': 2", "'A'", "'mine'"),
                List.of("'seconds': 1", "'seconds': 3", "'spare': 1", "'spare': 9"));

        assertThat(merged.marked().lines()).hasSize(2).allMatch(line -> line.contains("seconds"));
        assertThat(merged.theirs())
                .isEqualTo(level("'seconds': 1", "'seconds': 3", "'A'", "'mine'", "'spare': 1", "'spare': 9"));
    }

    @Test
    void aFileOnOneLineIsBrokenAroundItsConflict() {
        Function<String, String> minified =
                seconds -> Json.compact(Json.parse(level("'seconds': 1", "'seconds': " + seconds)));
        Merged merged = Merged.of(folder, minified.apply("1"), minified.apply("2"), minified.apply("3"));

        assertThat(merged.marked()).doesNotContain("entities");
        assertThat(Json.compact(Json.parse(merged.theirs()))).isEqualTo(minified.apply("3"));
    }

    @Test
    void anEditOfADeletedNodeIsOneConflictWithItsLinks() {
        assertConflict(
                LEVEL,
                WITHOUT_C,
                List.of(LAST_NODE, "{ 'id': 'c', 'type': 'Log', 'settings': { 'label': 'C' } }"),
                "Log \"c\"");
    }

    @Test
    void aLinkOrTerminalToADeletedNodeIsAConflict() {
        assertConflict(LEVEL, WITHOUT_C, List.of(LAST_LINK, LAST_LINK + NEXT + link("a", "c")), "Log \"c\"");
        assertConflict(LEVEL, WITHOUT_C, List.of("'in': { 'node': 'wait'", "'in': { 'node': 'c'"), "Log \"c\"");
    }

    @Test
    void aNewUseOfADeletedEntityOrVariableIsAConflict() {
        Merged entity = merge(
                List.of(",\n    " + LAST_ENTITY, "", "{ 'Lamp': ['lit'] }", "{}"),
                List.of("'A'", "{ '$entity': 'Lamp' }"));
        Merged variable = merge(List.of(", 'spare': 1", ""), List.of("'A'", "{ '$expr': 'vars.spare' }"));

        assertThat(entity.said()).containsOnlyOnce("conflict:").contains("entity Lamp");
        assertThat(entity.theirs()).isEqualTo(level("'A'", "{ '$entity': 'Lamp' }"));
        assertThat(variable.theirs()).isEqualTo(level("'A'", "{ '$expr': 'vars.spare' }"));
        assertThat(variable.mine()).doesNotContain("\"spare\"");
    }

    @Test
    void aNodeOfAnotherTypeDoesNotGetSettingsMeantForTheOld() {
        assertConflict(
                LEVEL,
                List.of("'id': 'a', 'type': 'Log'", "'id': 'a', 'type': 'Emit'"),
                List.of("'A'", "'B'"),
                "\"a\"");
    }

    @Test
    void twoNodesPutIntoOneLinkAreAConflictAsItsTargetWouldFireTwice() {
        Function<String, List<String>> splicing = id -> List.of(
                LAST_NODE,
                LAST_NODE + NEXT + "{ 'id': '" + id + "', 'type': 'Log' }",
                LAST_LINK,
                link("wait", id) + NEXT + link(id, "c"));
        Merged merged = merge(splicing.apply("x"), splicing.apply("y"));

        assertThat(merged.said()).containsOnlyOnce("conflict:").contains("link wait.out");
        assertThat(merged.mine())
                .contains(edited(link("wait", "x"), List.of()))
                .doesNotContain(edited(link("wait", "y"), List.of()));
    }

    @Test
    void firingOrderIsMerged() {
        assertThat(door(merge(adding("x", "Log", "wait"), firing("b", "a", "c")).clean())
                        .links())
                .extracting(link -> link.to().node())
                .containsExactly("b", "a", "c", "x");
        assertConflict(LEVEL, firing("b", "a", "c"), firing("a", "c", "b"), "firing order of wait.out");
    }

    @Test
    void movesInDifferentPartsOfAListAreBothKept() {
        String project = "{ 'version': 1, 'levels': ['a', 'b', 'c', 'd', 'e'] }";

        assertHoldsBoth(project, List.of("'a', 'b'", "'b', 'a'"), List.of("'d', 'e'", "'e', 'd', 'f'"));
    }

    @Test
    void unnamedEntitiesAreFollowedWhenTheirIndexChanges() {
        String first = "{ 'class': 'Primitive', 'position': { 'x': 1.50, 'y': 0 }, 'config': { 'radius': 1 } },\n    ";

        assertHoldsBoth(LEVEL, List.of(first, ""), List.of("'radius': 2", "'radius': 5"));
        assertHoldsBoth(LEVEL, List.of("'x': 2,", "'x': 9,"), List.of("'radius': 2", "'radius': 5"));
        assertConflict(LEVEL, List.of(first, ""), List.of("'radius': 1", "'radius': 5"), "unnamed Primitive");
        assertThat(merge(List.of(first, ""), List.of("'A'", "{ '$entity': 'cave__Primitive_2' }"))
                        .clean())
                .isEqualTo(level(first, "", "'A'", "{ '$entity': 'cave__Primitive_1' }"));
    }

    @Test
    void twoNewEntitiesWithOneNumberedNameAreBothKept() {
        Function<String, String> box = x ->
                LAST_ENTITY + ",\n    { 'class': 'Entity', 'name': 'Box1', 'position': { 'x': " + x + ", 'y': 0 } }";
        Merged merged = merge(
                List.of(LAST_ENTITY, box.apply("1")),
                List.of(LAST_ENTITY, box.apply("2"), "'A'", "{ '$entity': 'Box1' }"));

        assertThat(new Level(Json.parse(merged.clean()).asObj()).entities().subList(4, 6))
                .extracting(entity -> entity.name() + " " + entity.position().x())
                .containsExactly("Box1 1.0", "Box2 2.0");
        assertThat(door(merged.text()).nodesById().get("a").settings())
                .isEqualTo(json("{'label': {'$entity': 'Box2'}}"));
        assertThat(merged.said()).contains("Theirs is now called Box2");
        assertConflict(
                LEVEL,
                List.of(LAST_ENTITY, box.apply("1").replace("Box1", "Boss")),
                List.of(LAST_ENTITY, box.apply("2").replace("Box1", "Boss")),
                "entity Boss › position");
    }

    @Test
    void twoNewNodesWithOneIdKeepTheirOwnLinks() {
        Blueprint door = door(
                merge(adding("n5", "Log", "a"), adding("n5", "DoOnce", "b")).clean());

        assertThat(door.links().subList(3, 5))
                .extracting(link -> link.from().node() + " "
                        + door.nodesById().get(link.to().node()).type())
                .containsExactly("a Log", "b DoOnce");
    }

    @Test
    void aNewUseOfAnOldNameFollowsTheRename() {
        for (List<String> rename :
                List.of(List.of("score", "points"), List.of("Lamp", "Torch"), List.of("'door'", "'gate'"))) {
            List<String> uses = List.of(
                    "'A'", "{ '$expr': 'vars.score + entity(\\'Lamp\\').position.x' }",
                    "'radius': 1 }", "'radius': 1 }, 'events': { 'onSpawned$': 'door' }");
            String both =
                    edited(LEVEL, Stream.concat(uses.stream(), rename.stream()).toList());

            assertThat(merge(rename, uses).clean()).isEqualTo(both);
            assertThat(merge(uses, rename).clean()).isEqualTo(both);
        }
    }

    @Test
    void twoNewNamesForOneThingAreAConflict() {
        for (String name : List.of("Lamp", "door", "score")) {
            Merged merged = merge(List.of("'" + name + "'", "'one'"), List.of("'" + name + "'", "'other'"));

            assertThat(merged.status()).isEqualTo(1);
            assertThat(merged.mine()).isEqualTo(level("'" + name + "'", "'one'"));
            assertThat(merged.theirs()).isEqualTo(level("'" + name + "'", "'other'"));
        }
    }

    @Test
    void aNewLinkFollowsARenamedTerminalOrState() {
        String base = LEVEL.replace("'door': {", """
            'user': {
              'nodes': [
                { 'id': 's', 'type': 'Subgraph', 'settings': { 'blueprint': 'door' } },
                { 'id': 'm', 'type': 'States', 'settings': { 'states': ['calm', 'angry'] } },
                { 'id': 'l', 'type': 'Log' }
              ],
              'links': [{ 'from': { 'node': 'm', 'pin': 'enter:calm' }, 'to': { 'node': 'l', 'pin': 'in' } }]
            },
            'door': {""")
                .replace("'inputs': {", "'outputs': { 'done': { 'node': 'a', 'pin': 'out' } }, 'inputs': {");
        List<String> linking = List.of(
                "'links': [{",
                "'links': [{ 'from': { 'node': 's', 'pin': 'done' }, 'to': { 'node': 'm', 'pin': 'go:calm' } }, {");

        for (List<String> rename : List.of(List.of("'done'", "'opened'"), List.of("calm", "idle"))) {
            Value both = Json.parse(edited(
                    base, Stream.concat(linking.stream(), rename.stream()).toList()));

            assertThat(Json.parse(merge(base, rename, linking).clean())).isEqualTo(both);
            assertThat(Json.parse(merge(base, linking, rename).clean())).isEqualTo(both);
        }
    }

    @Test
    void aNewLinkToAPinThatHasGoneIsAConflict() {
        String base = LEVEL.replace(
                "'type': 'Log', 'settings': { 'label': 'A' }", "'type': 'Sequence', 'settings': { 'count': 3 }");
        String link = link("a", "c").replace("out", "2");
        Merged merged = merge(base, List.of("'count': 3", "'count': 2"), List.of(LAST_LINK, LAST_LINK + NEXT + link));

        assertThat(merged.said()).containsOnlyOnce("conflict:").contains("link a.2 → c.in", "has no output");
        assertThat(merged.mine()).isEqualTo(edited(base, List.of("'count': 3", "'count': 2")));
        assertThat(merged.theirs()).contains(edited(link, List.of()));
    }

    @Test
    void aNewUseOfWhatHasMovedToALibraryIsNoConflict() {
        String door = LEVEL.substring(LEVEL.indexOf(",\n    'door'"), LEVEL.lastIndexOf("\n  }"));

        assertHoldsBoth(
                LEVEL,
                List.of(door, ""),
                List.of("'name': 'Lamp'", "'name': 'Lamp', 'events': { 'onSpawned$': 'door' }"));
    }

    @Test
    void twoNewBlueprintsWithOneSuggestedNameAreBothKeptWithTheirLayouts() {
        BiFunction<String, String, List<String>> bound = (id, entity) -> List.of(
                "'door': {",
                "'box1': { 'nodes': [{ 'id': '" + id + "', 'type': 'Log' }] }, 'door': {",
                entity,
                entity + ", 'events': { 'onSpawned$': 'box1' }");
        Level level = new Level(Json.parse(merge(bound.apply("x", "'name': 'Lamp'"), bound.apply("y", "'radius': 2 }"))
                        .clean())
                .asObj());
        Function<String, String> layout = id -> edited(
                "{ 'version': 1, 'blueprints': { 'box1': { 'positions': [{ 'node': '" + id
                        + "', 'x': 0, 'y': 0 }] } } }",
                List.of());
        Layout looks = LayoutFormat.read(Json.parse(
                Merged.of(folder, "", layout.apply("x"), layout.apply("y")).clean()));

        for (Map.Entry<Integer, String> owner : Map.of(3, "x", 2, "y").entrySet()) {
            String name = level.entities()
                    .get(owner.getKey())
                    .events()
                    .get("onSpawned$")
                    .asText("");
            assertThat(level.blueprintOrEmpty(name).nodesById()).containsOnlyKeys(owner.getValue());
            assertThat(looks.graph(name).positions()).containsOnlyKeys(Item.node(owner.getValue()));
        }
    }

    @Test
    void anErrorThatOnlyTheTwoChangesTogetherMakeIsNamed() {
        Merged merged = merge(
                List.of(LAST_LINK, LAST_LINK + NEXT + link("a", "c")),
                List.of(LAST_LINK, LAST_LINK + NEXT + link("c", "a")));

        assertThat(merged.said()).contains("an error that neither side has");
    }

    @Test
    void aFileThatBothAddedHoldsWhatEitherHas() {
        assertThat(Merged.of(
                                folder,
                                "",
                                edited(LEVEL, adding("x", "Log", "c")),
                                level("'spare': 1", "'spare': 1, 'more': 2"))
                        .clean())
                .contains("\"x\", \"type\"", "\"more\": 2");
        assertThat(Merged.of(folder, "", level(), level("'A'", "'B'")).marked().lines())
                .hasSize(2);
    }

    @Test
    void scenariosTypesAndProjectsMerge() {
        String scenario = """
                {
                  'version': 2,
                  'steps': [
                    { 'tick': 1, 'press': 'W' },
                    { 'tick': 9, 'release': 'W' }
                  ],
                  'expect': [{ 'variable': 'score', 'value': 1 }]
                }""";
        String step = "{ 'tick': 1, 'press': 'W' },";
        assertHoldsBoth(
                scenario,
                List.of(step, step + "\n    { 'tick': 7, 'press': 'A' },"),
                List.of(step, step + "\n    { 'tick': 3, 'press': 'D' },"));
        assertConflict(scenario, List.of("9", "10"), List.of("9", "11"), "release");
        assertConflict(scenario, List.of("'value': 1", "'value': 2"), List.of("'value': 1", "'value': 3"), "value");
        assertHoldsBoth(
                "{ 'nodes': { 'A': { 'help': 'a' } }, 'events': { 'sends': ['x'] } }",
                List.of("{ 'A'", "{ 'B': {}, 'A'", "['x'", "['w', 'x'"),
                List.of("'a'", "'b'", "'x']", "'x', 'y']"));
        assertHoldsBoth(
                "{ 'version': 1, 'levels': ['one.json'], 'variables': { 'a': 0 } }",
                List.of("'a': 0", "'a': 0, 'b': 1"),
                List.of("'one.json'", "'one.json', 'two.json'"));
    }

    @Test
    void aLayoutFollowsARenamedBlueprintAndAsksAboutTwoMoves() {
        String layout = """
                { 'version': 1, 'blueprints': { 'door': { 'positions': [
                  { 'node': 'a', 'x': 0, 'y': 0 },
                  { 'node': 'z', 'x': 50, 'y': 0 }
                ] } } }
                """;
        String first = "{ 'node': 'a', 'x': 0, 'y': 0 },";

        assertHoldsBoth(
                layout,
                List.of("door", "gate", first, first + "\n  { 'node': 'm', 'x': 1, 'y': 1 },"),
                List.of(first, first + "\n  { 'node': 'b', 'x': 2, 'y': 2 },"));
        assertConflict(layout, List.of("50", "60"), List.of("50", "70"), "door › position of \"z\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "{'entities': [,]} | their version is not JSON: line 1",
                "{'name': 'a package', 'files': []} | not all one kind",
                "{'nodes': []} | not all one kind"
            })
    void whatCannotBeMergedByMeaningIsLeftAsItWas(String theirs, String cause) {
        Merged merged = Merged.of(folder, level(), level("'A'", "'B'"), edited(theirs, List.of()));

        assertThat(merged.status()).isEqualTo(2);
        assertThat(merged.text()).isEqualTo(level("'A'", "'B'"));
        assertThat(merged.said()).contains(cause);
    }

    @Test
    void theOtherCommandsNameTheMarkersAndTheirLine() throws IOException {
        Path file = Files.writeString(
                folder.resolve("level.json"),
                merge(List.of("'A'", "'B'"), List.of("'A'", "'C'")).text());

        for (Invocation refused : List.of(
                Invocation.of("check", file),
                Invocation.of("run", file),
                Invocation.of("export", file, "--out", folder.resolve("out")))) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.out() + refused.err())
                    .contains("level.json: line 19, column 1: the file has merge conflict markers");
        }
    }
}
