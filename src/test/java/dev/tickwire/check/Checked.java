package dev.tickwire.check;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.Arrays;
import java.util.List;

/** The problems of a document, with the assertions that the tests of every check make. */
record Checked(Content content, Catalog catalog, List<Problem> problems) {

    static Checked check(Content content, Catalog catalog) {
        return new Checked(content, catalog, Checker.check(content, catalog, "test"));
    }

    static Checked check(Content content) {
        return check(content, Catalog.standard());
    }

    /** A lone blueprint. */
    static Checked check(Graphs graph) {
        return check(graph.build());
    }

    static Checked check(String level) {
        return check(new Level(json(level).asObj()));
    }

    /** A level in which the blueprint {@code g} is attached to the Player {@code Hero}. */
    static Level attached(Graphs graph) {
        return bound("{'class':'Player','name':'Hero'}", Entity.ATTACH_EVENT, graph);
    }

    /** A level in which {@code g} is bound to an event of one entity. */
    static Level bound(String entity, String event, Graphs graph) {
        return Level.EMPTY
                .withEntities(List.of(new Entity(json(entity).asObj()).withBinding(event, new Str("g"))))
                .withBlueprint("g", graph.build());
    }

    static Level with(Level level, String settings) {
        return level.withSettings(new LevelSettings(json(settings).asObj()));
    }

    static Catalog types(String declared) {
        return new Catalog(TypesFormat.read(json(declared)));
    }

    void isClean() {
        assertThat(problems).extracting(Problem::message).isEmpty();
    }

    /** Asserts that all problems have this code, and that the first says these words. */
    Checked finds(Code code, String... words) {
        assertThat(problems)
                .as("%s", problems)
                .isNotEmpty()
                .extracting(Problem::code)
                .containsOnly(code);
        Arrays.stream(words)
                .forEach(part -> assertThat(problems.get(0).message()).contains(part.replace('\'', '"')));
        return this;
    }

    /** Leaves out the problems of other codes. */
    Checked only(Code code) {
        return new Checked(
                content,
                catalog,
                problems.stream().filter(problem -> problem.code() == code).toList());
    }

    Checked at(Place place, String path) {
        assertThat(problems.get(0).place()).isEqualTo(place);
        assertThat(problems.get(0).path()).hasToString(path);
        return this;
    }

    void offersNoFix() {
        assertThat(problems).extracting(Problem::fix).containsOnlyNulls();
    }

    /** Makes every fix, and asserts that no problem is left. */
    Content mended() {
        assertThat(problems).extracting(Problem::fix).doesNotContainNull();
        Content fixed = Fix.all(problems.stream().map(Problem::fix).toList())
                .apply(Document.of(content))
                .content();
        check(fixed, catalog).isClean();
        return fixed;
    }

    /** Asserts that the fixes give just this content, and that it is clean. */
    void mendsTo(Content correct) {
        assertThat(Diff.between(correct, mended())).isEmpty();
    }

    void mendsTo(Graphs correct) {
        mendsTo(correct.build());
    }

    void mendsTo(String level) {
        mendsTo(new Level(json(level).asObj()));
    }
}
