package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.Mutations;
import dev.tickwire.RandomLevels;
import dev.tickwire.RealLevels;
import dev.tickwire.SampleFiles;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.History;
import dev.tickwire.edit.RandomEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.plan.LoadRules;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.Trait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class CheckerTest {
    private static final String FILE = "level";
    private static final int LARGE = 20_000;

    private static Checked checkFile(Path file) {
        return check(ContentFile.read(file).content(), TypesFile.catalogFor(file));
    }

    @Test
    void theSamplesRaiseNothing() {
        assertThat(SampleFiles.names())
                .isNotEmpty()
                .allSatisfy(name -> checkFile(SampleFiles.levelFile(name)).isClean());
    }

    @Test
    void theEnginesCurrentLevelsRaiseNoError() {
        for (Path file : RealLevels.current()) {
            assertThat(checkFile(file).problems()).as("%s", file).noneMatch(Problem::isError);
        }
    }

    @Test
    void theFixesBringAnObsoleteLevelUpToDate() {
        Checked checked = checkFile(RealLevels.named("prerelease-level3d.3d.json"));
        assertThat(checked.problems()).extracting(Problem::code).containsOnly(Code.OBSOLETE_CLASS, Code.OBSOLETE_KEY);
        checked.mended();
    }

    @Test
    void everyFixOfADamagedLevelChangesItOrIsRefused() {
        Random random = new Random(1);
        Catalog catalog = Catalog.standard();

        int fixes = 0;
        for (String name : SampleFiles.names()) {
            Level level = SampleFiles.level(name);
            for (int step = 0; step < 80; step++) {
                level = Mutations.mutate(step % 5 == 0 ? SampleFiles.level(name) : level, random);
                for (Problem problem : check(level, catalog).problems()) {
                    fixes += changes(problem, level) ? 1 : 0;
                }
            }
        }
        assertThat(fixes).isGreaterThan(500);
    }

    @Test
    void whateverEditsAndUndoLeaveCanBeChecked() {
        Catalog catalog = Catalog.standard();
        Set<Code> seen = EnumSet.noneOf(Code.class);
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            RandomEdits edits = new RandomEdits(seed);
            List<String> samples = SampleFiles.names();
            History<String> history = new History<>(
                    FILE,
                    Document.of(
                            seed % 2 == 0
                                    ? RandomLevels.of(seed).level()
                                    : SampleFiles.level(samples.get(seed / 2 % samples.size()))));

            for (int step = 0; step < 60; step++) {
                change(history, edits, random);
                Content content = history.document(FILE).content();
                List<Problem> problems = Checker.check(Uses.of(content, catalog), "test");
                problems.forEach(problem -> seen.add(problem.code()));
            }
        }
        assertThat(seen).hasSizeGreaterThan(25);
    }

    private static void change(History<String> history, RandomEdits edits, Random random) {
        Document now = history.document(FILE);
        try {
            switch (random.nextInt(8)) {
                case 2, 3, 4 -> history.apply("Set", FILE, old -> withASettingChanged(old, random));
                case 0 -> history.undo();
                case 1 ->
                    history.apply(
                            "Damage",
                            FILE,
                            old -> old.withContent(
                                    Mutations.mutate(old.content().asLevel(), random)));
                default -> history.apply("Edit", FILE, edits.next(now).edit());
            }
        } catch (EditRefused refused) {
            assertThat(history.document(FILE)).isSameAs(now);
        }
    }

    private static Document withASettingChanged(Document document, Random random) {
        List<String> names = document.content().blueprintNames();
        String name = names.isEmpty() ? "" : names.get(random.nextInt(names.size()));
        Graph graph = Graph.of(document, name, Catalog.standard());
        List<GraphNode> nodes = graph.blueprint().nodes();
        GraphNode node = nodes.isEmpty() ? null : nodes.get(random.nextInt(nodes.size()));
        List<Setting> settings =
                node == null ? List.of() : graph.signature(node).settings();
        if (settings.isEmpty()) {
            return document;
        }
        List<Value> values = Graphs.json(
                        "[null, true, false, 0, 3, 'ping', 'entity', {'$expr': 'self'}, {'$expr': 'vars.x +'}]")
                .items();
        Value value = values.get(random.nextInt(values.size()));
        return SettingEdits.set(
                        graph,
                        node.id(),
                        settings.get(random.nextInt(settings.size())).name(),
                        value.isNull() ? null : value)
                .apply(document);
    }

    @Test
    void aLinkToItsPinWillDoForANeededSetting() {
        Graphs unlinked = graph().node("tick", "OnTick").node("send", "Emit").link("tick", "send");
        check(unlinked).finds(Code.MISSING_SETTING);
        check(unlinked.link("tick", "send.name")).only(Code.MISSING_SETTING).isClean();
    }

    @Test
    void aNewNodeTypeIsCheckedByWhatItsDefinitionSays() {
        NodeType burst = NodeType.define("Burst", Category.FLOW, "Lets an even number of firings through.")
                .action(Handler.NOTHING)
                .setting(Setting.amount("size", 2, "How many."))
                .does(Trait.LIMITS, "size")
                .requires("size", "even", settings -> settings.get("size").asNumber(2) % 2 == 0)
                .build();
        Catalog catalog = new Catalog(new GameTypes(List.of(burst), List.of(), List.of(), List.of()));
        IntFunction<Checked> echo = size -> check(
                graph().node("hear", "Listen", "{'name':'ping'}")
                        .node("burst", "Burst", "{'size':" + size + "}")
                        .node("send", "Emit", "{'name':'ping'}")
                        .chain("hear", "burst", "send")
                        .build(),
                catalog);
        echo.apply(4).isClean();
        echo.apply(3).finds(Code.BAD_SETTING, "must be even, but is 3").mended();
        echo.apply(20).finds(Code.LONG_CASCADE);
    }

    @Test
    void whatTheEngineWouldRefuseToLoadIsAnError() {
        Random random = new Random(2);
        int refused = 0;
        for (int seed = 0; seed < 300; seed++) {
            Level level = Mutations.mutate(RandomLevels.of(seed).level(), random);
            List<Problem> problems = check(level).problems();
            if (!LoadRules.failures(level, "test").isEmpty()) {
                refused++;
                assertThat(problems).anyMatch(problem -> problem.code() == Code.LOAD_FAILS);
            }
            assertThat(problems).isSortedAccordingTo(Comparator.comparing(Problem::severity));
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aFixIsRefusedOnceItsValueHasChanged() {
        Problem problem = check("{'entities':[{'class':'player'}]}").problems().get(0);
        assertThatThrownBy(() -> problem.fix().edit().apply(Document.of(Level.EMPTY)))
                .isInstanceOf(EditRefused.class);
    }

    @Test
    void aLongChainAndAHubNeedNoDeepStack() {
        Graphs graph = graph().node("n0", "OnTick").node("hub", "Relay").link("n0", "hub");
        for (int i = 1; i < LARGE; i++) {
            graph.node("n" + i, "Add").link("hub", "n" + i + ".b").link("n" + (i - 1), "n" + i);
        }
        check(graph).isClean();
        check(graph.link("n" + (LARGE - 1), "n1")).finds(Code.ENDLESS_CYCLE);
    }

    @Test
    void aSubgraphWithManyPinsIsFollowedPinByPin() {
        Graphs inner = graph();
        Graphs outer = graph().node("tick", "OnTick")
                .node("sub", "Subgraph", "{'blueprint':'inner'}")
                .link("tick", "sub.i0");
        for (int i = 0; i < 40; i++) {
            inner.node("n" + i, "Relay").input("i" + i, "n" + i).output("o" + i, "n" + i);
            outer.link("sub.o" + i, "sub.i" + (i + 1));
        }
        inner.node("last", "Relay").input("i40", "last").output("o40", "last");

        check(Checked.attached(outer).withBlueprint("inner", inner.build())).isClean();
        check(Checked.attached(outer.link("sub.o40", "sub.i20")).withBlueprint("inner", inner.build()))
                .finds(Code.LINK_CYCLE);
    }

    @Test
    void theManualListsEveryCodeUnderItsSeverity() throws IOException {
        String page = Files.readString(Path.of("docs/checks.md"));
        int warnings = page.indexOf("## Warnings");
        for (Code code : Code.values()) {
            int row = page.indexOf("| `" + code.label() + "` |");
            assertThat(row).as(code.label()).isPositive();
            assertThat(row > warnings).as(code.label()).isEqualTo(code.severity() == Severity.WARNING);
        }
    }

    /** A fix may be refused, with a reason; otherwise it must change something. */
    private static boolean changes(Problem problem, Level level) {
        try {
            if (problem.fix() != null) {
                assertThat(problem.fix().edit().apply(Document.of(level)).content())
                        .as("%s", problem)
                        .isNotEqualTo(level);
            }
            return problem.fix() != null;
        } catch (EditRefused refused) {
            return false;
        }
    }
}
