package dev.tickwire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a blueprint needs goes along into another level, or is named. */
class ExportNeedsTest {
    private static final String SETTINGS = """
            {'variables': {'score': 0, 'hits': 1, 'spare': 2, 'kind': 'boss'},
             'templates': {'Bat': {'class': 'Thing', 'events': {'onSpawned$': 'fly'}}, 'Rat': {'class': 'Thing'}},
             'tags': {'Orc': ['enemy', 'green'], 'Troll': ['enemy', 'boss'], 'Bat': ['winged']}}""";

    @TempDir
    Path folder;

    private Path target;

    @BeforeEach
    void writeTarget() {
        target = write("target.json", things("{'class': 'Thing', 'name': 'Orc'}"));
    }

    private static Level things(String entities) {
        return new Level(Graphs.json("{'entities': [" + entities + "]}").asObj());
    }

    private static LevelSettings settings(String json) {
        return new LevelSettings(Graphs.json(json).asObj());
    }

    private static Blueprint starting(String type, String settings) {
        return Graphs.graph()
                .node("s", "OnStart")
                .node("n", type, settings)
                .link("s.out", "n.in")
                .build();
    }

    private Path write(String name, Level level) {
        JsonFiles.write(folder.resolve(name), level.json());
        return folder.resolve(name);
    }

    private Path source(Blueprint blueprint, String settings) {
        return write(
                "source.json",
                things("{'class': 'Thing', 'name': 'Orc'}, {'class': 'Thing', 'name': 'Troll'}")
                        .withBlueprint("b", blueprint)
                        .withBlueprint("fly", starting("Increment", "{'name': 'hits'}"))
                        .withSettings(settings(settings)));
    }

    private String export(Blueprint blueprint, String settings) {
        Invocation export = Invocation.of(
                "export", source(blueprint, settings), "--blueprint", "b", "--into", target, "--name", "b");
        assertThat(export.err()).isEmpty();
        return export.out();
    }

    private Level target() {
        return (Level) ContentFile.read(target).content();
    }

    @Test
    void aTagGoesToTheEntityOfTheSameNameAndIsNamedWhereThereIsNone() {
        String out = export(starting("Branch", "{'condition': {'$expr': 'count(\\'enemy\\') == 0'}}"), SETTINGS);
        assertThat(target().settings()).isEqualTo(settings("{'tags': {'Orc': ['enemy']}}"));
        assertThat(out)
                .containsSubsequence("gives the tag \"enemy\" to Orc", "\"enemy\" cannot go to Troll", "changed ");
    }

    @Test
    void aTagThatAVariableHoldsIsNotLeftInSilence() {
        assertThat(export(starting("Branch", "{'condition': {'$expr': 'count(vars.kind) == 0'}}"), SETTINGS))
                .contains("\"boss\" cannot go to Troll");
    }

    @Test
    void aTemplateBringsItsTagsItsBlueprintsAndTheirVariables() {
        export(starting("Spawn", "{'template': 'Bat'}"), SETTINGS);
        assertThat(target().blueprintNames()).containsExactly("b", "fly");
        assertThat(target().settings()).isEqualTo(settings("""
                {'variables': {'hits': 1}, 'templates': {'Bat': {'class': 'Thing', 'events': {'onSpawned$': 'fly'}}},
                 'tags': {'Bat': ['winged']}}"""));
    }

    @Test
    void aVariableBringsThoseThatItsDefaultReadsInTheirOrder() {
        export(
                starting("Increment", "{'name': 'lives'}"),
                SETTINGS.replace("'kind': 'boss'", "'lives': {'$expr': 'vars.spare + 1'}"));
        assertThat(target().settings().variables().keys()).containsExactly("spare", "lives");
    }

    @Test
    void aTagThatWentAlongGoesWhenTheSourceDropsItButTheLevelsOwnStays() {
        write("target.json", target().withSettings(settings("{'tags': {'Orc': ['own']}}")));
        Blueprint counting = starting("Branch", "{'condition': {'$expr': 'count(\\'enemy\\') == 0'}}");
        export(counting, SETTINGS);
        assertThat(export(counting, SETTINGS.replace("'enemy', 'green'", "'green'")))
                .contains("takes the tag \"enemy\" from Orc");
        assertThat(target().settings()).isEqualTo(settings("{'tags': {'Orc': ['own']}}"));
    }

    @Test
    void withThePackTheLevelsFolderHoldsTheTypesThatItsLinesImport() {
        JsonFiles.write(
                folder.resolve("tickwire.types.json"),
                Graphs.json("{'classes': {'Thing': {'events': {'on': {'contact': 'enter'}}}}}"));
        Path inner = write("game/target.json", target());
        Path source = source(starting("Increment", "{'name': 'score'}"), SETTINGS);
        assertThat(Invocation.of("export", source, "--blueprint", "b", "--into", inner, "--name", "b", "--pack")
                        .out())
                .contains("import types from \"./exported.types.json\"");
        assertThat(folder.resolve("game/exported.types.json"))
                .hasSameBinaryContentAs(folder.resolve("tickwire.types.json"));
    }

    @Test
    void aComputedTemplateMayBeAny() {
        export(starting("Spawn", "{'template': {'$expr': 'vars.kind'}}"), SETTINGS);
        assertThat(target().settings().templates().keys()).containsExactly("Bat", "Rat");
    }

    @Test
    void aVariableThatWentAlongFollowsTheSourceButTheLevelsOwnStays() {
        Blueprint counting = starting("Increment", "{'name': 'score'}");
        export(counting, SETTINGS);
        assertThat(export(counting, SETTINGS.replace("'score': 0", "'score': 5")))
                .contains("updates the variable \"score\"");
        assertThat(target().settings()).isEqualTo(settings("{'variables': {'score': 5}}"));
        write("target.json", target().withSettings(settings("{'variables': {'score': 9}}")));
        assertThat(export(counting, SETTINGS)).contains("keeps its own version of the variable \"score\", which is 9");
        assertThat(target().settings()).isEqualTo(settings("{'variables': {'score': 9}}"));
    }

    @Test
    void anEntityThatTheLevelLacksIsNamed() {
        assertThat(export(starting("Destroy", "{'target': 'Troll'}"), SETTINGS)).containsPattern("warning: .*Troll");
    }

    @Test
    void aBlueprintFileNamesWhatItCannotHold() {
        Path source = source(starting("Increment", "{'name': 'score'}"), SETTINGS);
        assertThat(Invocation.of("export", source, "--blueprint", "b", "--to", folder.resolve("b.json"))
                        .out())
                .contains("warning: It uses the variable \"score\"");
    }
}
