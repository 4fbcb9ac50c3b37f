package dev.tickwire.edit.project;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import dev.tickwire.RandomLevels;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Copying;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.level.BindingEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.edit.level.TemplateEdits;
import dev.tickwire.edit.names.Definition;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.SharedName;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.edit.refactor.Expand;
import dev.tickwire.files.ProjectFolder;
import dev.tickwire.files.tests.ScenarioRenames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.sim.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectEditsTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final String LIBRARY = "library";
    private static final Level DOORS = new Level(json(ProjectFolder.DOORS).asObj());
    private static final Level GATE = new Level(json(ProjectFolder.WITH_DOOR).asObj());
    private static final Level WITH_OWN_DOOR = DOORS.withEntities(GATE.entities());
    private static final Targets.Placed FIRST = new Targets.Placed(List.of(0));

    private final Map<String, Level> files = new LinkedHashMap<>(Map.of(LIBRARY, Level.EMPTY));
    private Obj gameVariables = Obj.EMPTY;

    private Level file(String name) {
        Project project = new Project(
                List.of(), Map.of(LIBRARY, files.get(LIBRARY).within(Project.NONE)), gameVariables, List.of(), false);
        return files.get(name).within(name.equals(LIBRARY) ? project.seenFromLibrary(LIBRARY) : project);
    }

    private void apply(Map<String, Edit> edits) {
        files.putAll(Maps.toMap(
                edits.keySet(),
                name -> edits.get(name).apply(Document.of(file(name))).content().asLevel()));
    }

    private LibraryMove<String> move(String from, Definition chosen) {
        return new LibraryMove<>(from, Document.of(file(from)), CATALOG, chosen);
    }

    private SharedName<String> shared(String asking, Name name) {
        return SharedName.of(Maps.toMap(files.keySet(), each -> Uses.of(file(each), CATALOG)), asking, name);
    }

    private void rename(SharedName<String> name, String text) {
        apply(Maps.toMap(name.files().keySet(), each -> name.rename(each, text)));
    }

    private String text(String name) {
        return Json.compact(files.get(name).json());
    }

    private static List<Obj> trace(Content content, Scenario scenario) {
        List<Obj> lines = new ArrayList<>();
        scenario.play(
                Program.of("level", content, CATALOG),
                scenario.ticks(),
                new LineTracer(lines::add, warning -> {}, false));
        return lines;
    }

    /** A message may suggest a name by its spelling. */
    private static String withoutMessages(List<Obj> trace) {
        return Json.compact(Arr.of(trace, line -> line.without("message").without("nodes")));
    }

    private static boolean hasErrors(Content content) {
        return Checker.check(content, CATALOG, "level").stream().anyMatch(Problem::isError);
    }

    @Test
    void aLevelRunsAlikeWhateverMovesToALibraryAndOnceThatIsCopiedBackIn() {
        for (int seed = 0; seed < 40; seed++) {
            RandomLevels.Case random = RandomLevels.of(seed);
            files.putAll(Map.of(LIBRARY, Level.EMPTY, "one", random.level()));
            List<Definition> all = Definition.allIn(random.level());
            apply(move("one", all.get(new Random(seed).nextInt(all.size()))).edits(LIBRARY, List.of()));
            List<Obj> before = trace(random.level(), random.scenario());
            assertThat(Definition.allIn(file("one"))).as("seed %d", seed).hasSizeLessThan(all.size());
            assertThat(trace(file("one"), random.scenario()))
                    .as("seed %d", seed)
                    .isEqualTo(before);
            Content exported = Uses.of(file("one"), CATALOG).borrowed().linked().within(Project.NONE);
            assertThat(trace(exported, random.scenario())).as("seed %d", seed).isEqualTo(before);
            assertThat(hasErrors(file("one"))).as("seed %d", seed).isEqualTo(hasErrors(exported));
        }
    }

    @Test
    void levelsRunAlikeAfterAnyRenameAcrossFiles() {
        int across = 0;
        for (int seed = 0; seed < 15; seed++) {
            RandomLevels.Case random = RandomLevels.of(seed);
            files.putAll(Map.of(LIBRARY, Level.EMPTY, "one", random.level()));
            List<Definition> all = Definition.allIn(file("one"));
            apply(move("one", all.get(all.size() - 1)).edits(LIBRARY, List.of()));
            files.put("two", files.get("one"));
            Map<String, Level> start = Map.copyOf(files);
            Uses uses = Uses.of(file("one"), CATALOG);
            String before = withoutMessages(trace(file("one"), random.scenario()));
            // Classes and keys belong to the engine, and B is also a plain value in these levels.
            for (Name name : uses.things(
                    text -> !List.of("Trigger", "Primitive", "E", "B").contains(text))) {
                files.putAll(start);
                SharedName<String> shared = shared("one", name);
                if (shared.files().keySet().stream().allMatch(each -> shared.refusal(each, "Zq9") == null)) {
                    rename(shared, "Zq9");
                    Scenario scenario = Scenario.read(
                            ScenarioRenames.follow(random.scenario().toJson(), shared.intent("one", "Zq9"), uses));
                    assertThat(withoutMessages(trace(file("one"), scenario)).replace("Zq9", name.text()))
                            .as("seed %d, %s", seed, name)
                            .isEqualTo(before);
                    if (shared.files().containsKey(LIBRARY)) {
                        across++;
                        assertThat(text("two")).as("seed %d, %s", seed, name).isEqualTo(text("one"));
                    }
                }
            }
        }
        assertThat(across).isGreaterThan(30);
    }

    @Test
    void aMoveTakesAlongWhatItNeedsAndFindsTheCopiesOfOtherLevels() {
        files.put("one", WITH_OWN_DOOR);
        files.put(
                "two",
                new Level(json(Json.compact(WITH_OWN_DOOR.json())
                                .replace("glows", "dims")
                                .replace("\"door\"", "\"hatch\""))
                        .asObj()));
        LibraryMove<String> move = move("one", Definition.blueprint("door"));
        List<LibraryMove.Copy<String>> copies = move.copiesIn("two", file("two"));
        assertThat(copies)
                .map(copy -> copy.called() + " " + copy.isEqual())
                .containsExactly("hatch true", "creak true", "glow false", "Spark true");
        assertThat(copies.get(2).differences()).singleElement().asString().contains("dims", "glows");
        apply(move.edits(
                LIBRARY, copies.stream().filter(LibraryMove.Copy::isEqual).toList()));
        assertThat(file("one").blueprintNames()).containsExactly("unused");
        assertThat(file("two").blueprintNames()).containsExactly("glow", "unused");
        assertThat(Json.compact(new Arr(List.copyOf(trace(file("two"), Scenario.IDLE)))))
                .contains("opened", "dims");
        assertThat(move("two", Definition.blueprint("glow")).refusal())
                .contains("library already has another blueprint");
    }

    @Test
    void aLibrarysNameIsRenamedInAllLevelsButOneThatHasItsOwn() {
        files.putAll(Map.of(LIBRARY, DOORS, "one", GATE, "two", GATE, "own", WITH_OWN_DOOR));
        SharedName<String> door = shared("one", Name.of(Subject.BLUEPRINT, "door"));
        assertThat(door.refusal("one", "unused")).contains("already has");
        assertThatThrownBy(() -> Renames.rename(door.name(), "gate", CATALOG).apply(Document.of(file("one"))))
                .isInstanceOf(EditRefused.class);
        rename(door, "gate");
        assertThat(Stream.of(LIBRARY, "one", "two").map(this::text))
                .allMatch(text -> text.contains("\"gate\"") && !text.contains("\"door\""));
        assertThat(files.get("own")).isEqualTo(WITH_OWN_DOOR);
    }

    @Test
    void aGameVariableIsOneThingButLevelVariablesAreNot() {
        gameVariables = Obj.EMPTY.with("score", 0);
        Level counting = GATE.withBlueprint(
                "door",
                graph().node("n", "Increment", "{'name': 'score'}")
                        .input("in", "n")
                        .build());
        Level own = counting.withSettings(
                new LevelSettings(json("{'variables': {'score': 0}}").asObj()));
        files.putAll(Map.of("one", counting, "two", counting, "own", own, "own2", own));
        SharedName<String> ofGame = shared("one", Name.variable("score", "door"));
        assertThat(ofGame.renamedIn(gameVariables, "points").keys()).containsExactly("points");
        assertThat(ofGame.files()).containsOnlyKeys("one", "two", LIBRARY);
        assertThat(shared("own", Name.variable("score", null)).files()).containsOnlyKeys("own");
    }

    @Test
    void aChoiceOfAGameVariableIsRenamedInTheProjectFileToo() {
        gameVariables = json("{'mood': {'$choices': ['calm', 'angry']}}").asObj();
        Level setting = GATE.withBlueprint(
                "door",
                graph().node("n", "SetVariable", "{'name': 'mood', 'value': 'angry'}")
                        .input("in", "n")
                        .build());
        files.putAll(Map.of("one", setting, "two", setting));
        SharedName<String> angry = shared("one", Name.variable("mood", "door").choice("angry"));
        rename(angry, "cross");
        assertThat(text("two")).contains("cross");
        assertThat(angry.renamedIn(gameVariables, "cross"))
                .isEqualTo(json("{'mood': {'$choices': ['calm', 'cross']}}"));
        SharedName<String> calm = SharedName.ofGameVariable(
                Maps.toMap(files.keySet(), each -> Uses.of(file(each), CATALOG)),
                Name.variable("mood", null).choice("calm"));
        assertThat(calm.renamedIn(gameVariables, "mild")).isEqualTo(json("{'mood': {'$choices': ['mild', 'angry']}}"));
    }

    private Level paste(Level source, Level target, boolean foreign) {
        String text = EntityCopying.copy(Document.of(source), FIRST, CATALOG);
        return EntityCopying.paste(text, foreign, CATALOG)
                .apply(Document.of(target))
                .content()
                .asLevel();
    }

    @Test
    void aPastedEntityBringsWhatTheLevelAndItsProjectLack() {
        files.putAll(Map.of(LIBRARY, DOORS, "one", GATE, "two", Level.EMPTY));
        assertThat(paste(file("one"), file("two"), true).json()).isEqualTo(GATE.json());
        Level far = paste(file("one"), Level.EMPTY, true);
        assertThat(far.blueprintNames()).containsExactly("door", "creak", "glow");
        assertThat(trace(far, Scenario.IDLE)).isNotEmpty().isEqualTo(trace(file("one"), Scenario.IDLE));
    }

    @Test
    void whatDiffersInTheOtherLevelComesInUnderAFreeName() {
        Level other = new Level(json(Json.compact(WITH_OWN_DOOR.json()).replace("glows", "dims"))
                .asObj());
        Level pasted = paste(WITH_OWN_DOOR, other, true);
        assertThat(pasted.entities()).map(Entity::name).containsExactly("Gate", "Gate1");
        assertThat(pasted.blueprintNames()).containsExactly("door", "creak", "glow", "unused", "door2", "glow2");
        assertThat(Json.compact(new Arr(List.copyOf(trace(pasted, Scenario.IDLE)))))
                .containsOnlyOnce("dims")
                .containsOnlyOnce("glows");
        assertThat(paste(WITH_OWN_DOOR, other, false).blueprints()).isEqualTo(other.blueprints());
    }

    @Test
    void bindingPastingAndExpandingALibrarysBlueprintMakeNoCopyOfIt() {
        files.putAll(Map.of(
                LIBRARY,
                DOORS,
                "one",
                GATE.withBlueprint(
                        "own",
                        graph().node("s", "Subgraph", "{'blueprint': 'creak'}").build())));
        Document before = Document.of(file("one"));
        Graph own = Graph.of(before, "own", CATALOG);
        String copied = Copying.copy(own, List.of(Item.node("s")));
        for (Edit edit : List.of(
                new BindingEdits(FIRST, "onEntityEntered", CATALOG).bind("glow", BindingEdits.Existing.KEEP),
                Copying.paste(own, copied, new Point(0, 400), true),
                Expand.of(own, "s", Document.of(file(LIBRARY))))) {
            assertThat(edit.apply(before))
                    .isNotEqualTo(before)
                    .extracting(after -> after.content().blueprintNames())
                    .isEqualTo(List.of("own"));
        }
        apply(Map.of(
                LIBRARY,
                library -> Expand.of(Graph.of(library, "door", CATALOG), "a").apply(library)));
        assertThat(file(LIBRARY).blueprintNames()).contains("creak");
    }

    @Test
    void aLibrarysTemplateIsPlacedWithItsTags() {
        files.putAll(Map.of(LIBRARY, DOORS, "one", GATE));
        apply(Map.of("one", TemplateEdits.placeAt("Spark", new Vec(3, 4, 0))));
        assertThat(file("one").entities().get(1).json().get("position")).isEqualTo(json("{'x': 3, 'y': 4}"));
        assertThat(file("one").settings().tags()).isEqualTo(json("{'Spark1': ['hot']}"));
    }
}
