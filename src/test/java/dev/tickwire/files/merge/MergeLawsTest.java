package dev.tickwire.files.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.google.common.collect.Sets;
import dev.tickwire.Graphs;
import dev.tickwire.Mutations;
import dev.tickwire.SampleFiles;
import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.RandomEdits;
import dev.tickwire.edit.diff.Diff;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.level.EntityEdits;
import dev.tickwire.edit.merge.Choosing;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.MarkedText;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Laws of merging, over the samples as the editor's own edits change and save them. */
class MergeLawsTest {
    private static final Catalog CATALOG = Catalog.standard();
    private static final int SEEDS = Integer.getInteger("tickwire.mergeSeeds", 25);

    @TempDir
    Path folder;

    private DocumentFile file;
    private Document base;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    private void open(int seed) {
        List<String> names = SampleFiles.names();
        file = DocumentFile.open(SampleFiles.levelFile(names.get(seed % names.size())));
        base = file.document();
    }

    private static Document edited(Document start, int seed, Predicate<Document> allowed) {
        RandomEdits edits = new RandomEdits(seed);
        Document document = start;
        for (int step = 0; step < 8; step++) {
            try {
                Document next = edits.next(document).edit().apply(document);
                document = allowed.test(next) ? next : document;
            } catch (EditRefused refused) {
                // The next edit is tried instead.
            }
        }
        return document;
    }

    /** The level's text, and the layout's. */
    private List<String> texts(Document document) {
        List<FileWrite> writes = file.writesOf(document);
        return List.of(
                writes.get(0).text(),
                writes.size() > 1 ? writes.get(1).text() : JsonFiles.text(FileNames.layoutOf(file.path())));
    }

    private List<Merged> merged(Document ours, Document theirs) {
        return IntStream.range(0, 2)
                .mapToObj(i -> Merged.of(
                        folder,
                        texts(base).get(i),
                        texts(ours).get(i),
                        texts(theirs).get(i)))
                .toList();
    }

    private static Document document(String level, String layout) {
        return new Document(ContentFile.contentOf(Json.parse(level)), LayoutFormat.read(Json.parse(layout)));
    }

    private static List<Code> errors(Content content) {
        return Checker.check(content, CATALOG, "level").stream()
                .filter(Problem::isError)
                .map(Problem::code)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mergingWithAnUnchangedSideGivesTheOtherSidesBytes(int seed) {
        open(seed);
        Document changed = edited(base, seed, any -> true);

        assertThat(merged(base, changed)).extracting(Merged::clean).isEqualTo(texts(changed));
        assertThat(merged(changed, base)).extracting(Merged::clean).isEqualTo(texts(changed));
        // A side that differs by a blank alone takes the long way, through the merge by meaning.
        for (int i = 0; i < 2; i++) {
            String old = texts(base).get(i);
            String now = texts(changed).get(i);
            assertThat(Merged.of(folder, old, old + " ", now).clean()).isEqualTo(now + " ");
            assertThat(Merged.of(folder, old, now, old + " ").clean()).isEqualTo(now + " ");
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsOfDifferentBlueprintsMergeToAFileThatHoldsBoth(int seed) {
        open(seed);
        String own = base.content()
                .blueprintNames()
                .get(seed % base.content().blueprintNames().size());
        Document ours = edited(base, seed, next -> taking(own, next, base).equals(next));
        Document theirs = edited(
                base,
                -seed - 1,
                next -> taking(own, base, next).equals(next)
                        && next.content()
                                .asLevel()
                                .withoutGraphs()
                                .equals(base.content().asLevel().withoutGraphs()));

        List<Merged> merged = merged(ours, theirs);

        assertThat(document(merged.get(0).clean(), merged.get(1).clean())).isEqualTo(taking(own, ours, theirs));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsOfDifferentEntitiesMergeAlthoughMostHaveNoName(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<List<Entity>> versions =
                Stream.<List<Entity>>generate(ArrayList::new).limit(4).toList();
        for (int i = 0; i < 20; i++) {
            Entity plain = new Entity(Graphs.json("{'class': 'Primitive', 'position': {'x': " + i + ", 'y': 0}}")
                    .asObj());
            Entity old = random.nextInt(4) == 0 ? plain.withName("Box" + i) : plain;
            Entity moved = new Entity(old.json()
                    .with("position", old.json().get("position").asObj().with("y", 9)));
            List<Entity> changed = List.of(
                            List.of(old),
                            List.<Entity>of(),
                            List.of(moved),
                            List.of(old.withName("Named" + i)),
                            List.of(old.withConfig(Obj.EMPTY.with("radius", 2))),
                            List.of(old, moved.withName("New" + i)))
                    .get(random.nextInt(6));
            int editor = 1 + random.nextInt(2);
            for (int version = 0; version < 4; version++) {
                versions.get(version).addAll(version == editor || version == 3 ? changed : List.of(old));
            }
        }
        List<String> texts = versions.stream()
                .map(entities -> Json.pretty(Level.EMPTY.withEntities(entities).json()))
                .toList();

        assertThat(Json.parse(Merged.of(folder, texts.get(0), texts.get(1), texts.get(2))
                                .clean())
                        .get("entities")
                        .items())
                .containsExactlyInAnyOrderElementsOf(
                        Json.parse(texts.get(3)).get("entities").items());
    }

    private static Document taking(String blueprint, Document from, Document into) {
        return new Document(
                into.content().withBlueprint(blueprint, from.content().blueprintOrEmpty(blueprint)),
                into.layout().with(blueprint, from.layout().graph(blueprint)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aNodeThatEachSidePutsIntoOneGraphMergesWithoutAQuestion(int seed) {
        open(seed);
        String name = Collections.max(
                base.content().blueprintNames(),
                Comparator.comparing(
                        each -> base.content().blueprintOrEmpty(each).links().size()));
        Graph graph = Graph.of(base, name, CATALOG);
        List<GraphLink> links = new ArrayList<>(graph.links());
        assumeThat(links).hasSizeGreaterThan(1);
        Collections.shuffle(links, new Random(seed));
        List<Document> sides = links.subList(0, 2).stream()
                .map(link -> GraphEdits.addSpliced(
                                graph,
                                "Log",
                                Obj.EMPTY,
                                graph.box(link.source()).corner().plus(40, 0),
                                link)
                        .apply(base))
                .toList();

        List<Merged> merged = merged(sides.get(0), sides.get(1));

        Graph both = Graph.of(document(merged.get(0).clean(), merged.get(1).clean()), name, CATALOG);
        for (Document side : sides) {
            assertThat(both.items()).containsAll(graph.in(side).items());
            assertThat(both.links())
                    .containsAll(graph.in(side).links().stream()
                            .filter(link -> !links.contains(link))
                            .toList());
        }
        assertThat(both.links()).hasSize(links.size() + 2);
        assertThat(both.layout().positions().keySet()).containsAll(both.items());
        assertThat(errors(both.document().content())).isEqualTo(errors(base.content()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyEditsMergeWithoutLosingANodeOrLeavingALinkDangling(int seed) {
        open(seed);
        Document ours = edited(base, seed, any -> true);
        Document theirs = edited(base, -seed - 1, any -> true);

        List<Merged> merged = merged(ours, theirs);

        Document withMine = document(merged.get(0).mine(), merged.get(1).mine());
        Document withTheirs = document(merged.get(0).theirs(), merged.get(1).theirs());
        for (Document result : List.of(withMine, withTheirs)) {
            assertThat(errors(result.content()))
                    .doesNotContain(Code.DANGLING_LINK, Code.DANGLING_TERMINAL, Code.DUPLICATE_ID);
        }
        assertThat(ids(withMine)).containsAll(Sets.difference(ids(ours), ids(base)));
        assertThat(ids(withTheirs)).containsAll(Sets.difference(ids(theirs), ids(base)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFileWithMarkersOpensAndSavesWithBothSidesUntilEachIsChosen(int seed) throws IOException {
        open(seed);
        List<Merged> merged = merged(edited(base, seed, any -> true), edited(base, -seed - 1, any -> true));
        Path level =
                Files.writeString(folder.resolve("level.json"), merged.get(0).text());
        Files.writeString(FileNames.layoutOf(level), merged.get(1).text());
        Document mine = document(merged.get(0).mine(), merged.get(1).mine());
        Document theirs = document(merged.get(0).theirs(), merged.get(1).theirs());
        DocumentFile marked = DocumentFile.openToEdit(level, Project.NONE);
        Document opened = marked.document();

        assertThat(marked.writesOf(opened)).allMatch(write -> write.effect() == FileWrite.Effect.UNCHANGED);
        assertSame(all(opened, false), mine);
        assertSame(all(opened, true), theirs);

        Edit adding = EntityEdits.add(Entity.of("Entity").withName("Added"));
        marked.save(adding.apply(opened));
        Document document = DocumentFile.openToEdit(level, Project.NONE).document();
        assertSame(all(document, false), adding.apply(mine));
        assertSame(all(document, true), adding.apply(theirs));

        Random random = new Random(seed);
        for (int left = Choosing.conflicts(document).size(); left > 0; ) {
            document = Choosing.side(
                            List.of(Choosing.conflicts(document).get(random.nextInt(left))), random.nextBoolean())
                    .apply(document);
            assertThat(Choosing.conflicts(document)).hasSizeLessThan(left);
            left = Choosing.conflicts(document).size();
        }
        DocumentFile.openToEdit(level, Project.NONE).save(document);
        assertSame(DocumentFile.open(level).document(), document);
        assertThat(errors(document.content()))
                .doesNotContain(Code.DANGLING_LINK, Code.DANGLING_TERMINAL, Code.DUPLICATE_ID);
    }

    private static Document all(Document document, boolean theirs) {
        return Choosing.side(Choosing.conflicts(document), theirs).apply(document);
    }

    /** The order of links that leave different outputs means nothing, and is not kept apart by side. */
    private static void assertSame(Document actual, Document expected) {
        assertThat(Diff.between(expected.content(), actual.content()))
                .allMatch(change -> change.text().contains("each output fires its own as before"));
        assertThat(actual.layout()).isEqualTo(expected.layout());
        assertThat(actual.isInMidMerge()).isFalse();
    }

    private static Set<String> ids(Document document) {
        return document.content().blueprintNames().stream()
                .flatMap(name -> document.content().blueprintOrEmpty(name).nodes().stream())
                .map(GraphNode::id)
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyChoiceOfSidesIsJsonEvenForDamagedFiles(int seed) {
        open(seed);
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        for (String text : List.of(
                texts(base).get(0),
                texts(base).get(1),
                Json.pretty(SampleFiles.scenario(FileNames.stem(file.path())).toJson()))) {
            JsonSource source = JsonSource.parse(text);
            Supplier<String> damaged =
                    () -> source.rewrite(Stream.iterate(source.value(), value -> Mutations.mutate(value, random))
                            .skip(6)
                            .findFirst()
                            .orElseThrow());
            String ours = damaged.get();
            Merged merged = Merged.of(folder, text, ours, damaged.get());

            if (merged.status() == 2) {
                assertThat(merged.said()).contains("not all one kind");
                assertThat(merged.text()).isEqualTo(ours);
            } else {
                assertThat(merged.hunks() > 0).as(merged.said()).isEqualTo(merged.status() == 1);
                assertThat(MarkedText.parse(merged.text()).theirs().text()).isEqualTo(merged.theirs());
                assertThat(Stream.generate(() -> merged.choosing(random::nextBoolean))
                                .limit(6)
                                .map(Json::parse))
                        .allMatch(Obj.class::isInstance);
            }
        }
    }
}
