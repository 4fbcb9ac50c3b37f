package dev.tickwire.check;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.check.Checked.attached;
import static dev.tickwire.check.Checked.check;
import static dev.tickwire.check.Checked.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.text.Spelling;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameChecksTest {
    private static final String SETTINGS =
            "{'variables':{'score':0},'tags':{'Hero':['friend']},'templates':{'Bullet':{'class':'Player'}}}";

    private static Graphs started(String type, String settings) {
        return graph().node("start", "OnStart")
                .node("me", "Self")
                .node("keep", "Remember", "{'name':'victim'}")
                .node("n", type, settings)
                .chain("start", "me", "keep", "n");
    }

    private static Level level(String type, String settings) {
        return with(attached(started(type, settings)), SETTINGS);
    }

    private static Level nesting(String settings, Graphs inner) {
        return attached(graph().node("v", "Variables", "{'variables':{'outer':1}}")
                        .node("sub", "Subgraph", settings))
                .withBlueprint("door", inner.build());
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            FindEntity  | {'name':'%s'}                         | hero   | Hero   | UNKNOWN_NAME
            Value       | {'value':{'$entity':'%s'}}            | Heor   | Hero   | UNKNOWN_NAME
            IsClass     | {'class':'%s'}                        | Playr  | Player | UNKNOWN_NAME
            HasTag      | {'tag':'%s'}                          | Friend | friend | UNKNOWN_NAME
            FindAll     | {'with':'%s'}                         | friends| friend | UNKNOWN_NAME
            Spawn       | {'template':'%s'}                     | bullet | Bullet | UNKNOWN_TEMPLATE
            Increment   | {'name':'%s'}                         | Score  | score  | UNDECLARED_VARIABLE
            Value       | {'value':{'$expr':'1 + vars.%s'}}     | scor   | score  | UNDECLARED_VARIABLE
            ShowText    | {'text':'Score: {vars.%s}'}           | socre  | score  | UNDECLARED_VARIABLE
            Value       | {'value':{'$expr':'local.%s'}}        | victm  | victim | UNSET_LOCAL
            """)
    void aNearMissIsRespelled(String type, String settings, String wrong, String right, Code code) {
        check(level(type, settings.formatted(wrong)))
                .finds(code, "Did you mean '" + right + "'")
                .mendsTo(level(type, settings.formatted(right)));
    }

    @Test
    void aKeyIsQuestionedOnlyIfItIsNearlyAKnownOne() {
        Function<String, Graphs> key = name -> graph().node("k", "OnKey", "{'key':'" + name + "'}");
        check(key.apply("Spase")).finds(Code.UNKNOWN_NAME).mendsTo(key.apply("Space"));
        Stream.of("e", "KeyE", "space", "F5")
                .forEach(name -> check(key.apply(name)).isClean());
    }

    @Test
    void aSpawnsNameCountsAndANumberedSiblingIsNoNearMiss() {
        check(level("FindEntity", "{'name':'Bullet_3'}")).isClean();
        assertThat(Spelling.among(List.of("Door1"), "Door2")).isNull();
        assertThat(Spelling.among(List.of("a"), "b")).isNull();
    }

    @Test
    void anUndeclaredVariableCanBeDeclaredForTheLevel() {
        Content mended = check(level("Increment", "{'name':'lives'}"))
                .finds(Code.UNDECLARED_VARIABLE, "'lives' is not declared")
                .mended();
        assertThat(mended.asLevel().settings().variables().keys()).containsExactly("score", "lives");
    }

    @Test
    void undeclaredVariablesCanBeDeclaredInOneNodeOfTheirBlueprint() {
        Document document = Document.of(level("Value", "{'value':{'$expr':'vars.lives + vars.armour'}}"));
        for (Problem problem :
                check(document.content()).finds(Code.UNDECLARED_VARIABLE).problems()) {
            assertThat(problem.fixes())
                    .extracting(Fix::label)
                    .containsExactly("Declare it for the level", "Declare it in this blueprint");
            document = problem.fixes().get(1).edit().apply(document);
        }

        check(document.content()).isClean();
        assertThat(document.content().asLevel().settings().variables().keys()).containsExactly("score");
        assertThat(document.content().blueprint("g").nodes())
                .filteredOn(node -> node.type().equals("Variables"))
                .map(node -> node.settings().get("variables").asObj().keys())
                .containsExactly(List.of("lives", "armour"));
    }

    @Test
    void aSubgraphSeesTheVariablesAroundItButNotTheOtherWay() {
        check(nesting("{'blueprint':'door'}", started("Increment", "{'name':'outer'}")))
                .isClean();
        Level inward =
                attached(started("Increment", "{'name':'inner'}").node("sub", "Subgraph", "{'blueprint':'door'}"));
        Function<String, Level> scoped = scope -> inward.withBlueprint(
                "door",
                graph().node("s", "OnStart")
                        .node("v", "Variables", "{'variables':{'inner':0},'scope':'" + scope + "'}")
                        .build());
        check(scoped.apply("behaviour")).finds(Code.UNDECLARED_VARIABLE, "cannot see");
        check(scoped.apply("entity")).isClean();
    }

    @Test
    void aLevelVariableIsNotAnEntitys() {
        check(level("GetVariable", "{'name':'score','entity':'Hero'}"))
                .finds(Code.UNDECLARED_VARIABLE, "No entity has");
    }

    @Test
    void aValueForAVariableThatTheBlueprintLacksIsRespelled() {
        Function<String, Level> giving = name -> nesting(
                "{'blueprint':'door','variables':{'" + name + "':'red'}}",
                graph().node("s", "OnStart").node("v", "Variables", "{'variables':{'key':''}}"));
        check(giving.apply("Key")).finds(Code.UNUSED_OVERRIDE).mendsTo(giving.apply("key"));
    }

    @Test
    void aLoneBlueprintMayLeanOnTheLevelThatItJoins() {
        check(started("Increment", "{'name':'score'}")).finds(Code.NEEDS_LEVEL, "variable 'score'");
        check(started("Spawn", "{'template':'Bullet'}")).finds(Code.NEEDS_LEVEL);
        check(started("Subgraph", "{'blueprint':'door'}")).finds(Code.NEEDS_LEVEL);
        check(started("FindEntity", "{'name':'Hero'}")).isClean();
    }

    @Test
    void aMissingBlueprintIsRespelled() {
        Function<String, Level> naming = name -> nesting("{'blueprint':'" + name + "'}", graph().node("s", "OnStart"));
        check(naming.apply("Door"))
                .only(Code.UNKNOWN_BLUEPRINT)
                .finds(Code.UNKNOWN_BLUEPRINT)
                .mendsTo(naming.apply("door"));
        check(with(Level.EMPTY, "{'blueprint':'rules'}"))
                .finds(Code.UNKNOWN_BLUEPRINT)
                .at(new Place.OfLevel(), "blueprints.$level.nodes[0].settings.blueprint");
    }

    @Test
    void blueprintsThatContainThemselvesAreNamed() {
        check(attached(graph().node("s", "OnStart").node("sub", "Subgraph", "{'blueprint':'g'}")))
                .finds(Code.SUBGRAPH_LOOP, "'g' contain itself")
                .mended();
        check(nesting("{'blueprint':'door'}", graph().node("back", "Subgraph", "{'blueprint':'g'}")))
                .finds(Code.SUBGRAPH_LOOP, "g, door nest each other");
    }

    @Test
    void aBlueprintThatNothingRunsIsAWarning() {
        Level level =
                Level.EMPTY.withBlueprint("rules", graph().node("s", "OnStart").build());
        check(level).finds(Code.UNUSED_BLUEPRINT);
        check(with(level, "{'blueprint':'rules'}")).isClean();
    }

    @Test
    void subgraphsThatExpandPastTheLimitAreRefused() {
        Level level = attached(graph().node("sub", "Subgraph", "{'blueprint':'b0'}"));
        for (int depth = 0; depth < 70; depth++) {
            level = level.withBlueprint(
                    "b" + depth,
                    graph().node("sub", "Subgraph", "{'blueprint':'b" + (depth + 1) + "'}")
                            .build());
        }
        check(level.withBlueprint("b70", graph().node("s", "OnStart").build()))
                .finds(Code.TOO_LARGE, "more than 64 deep");
    }
}
