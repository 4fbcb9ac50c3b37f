package dev.tickwire.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcollections.HashTreePMap;

class LayoutFileTest {
    static final Layout LAYOUT = Layout.EMPTY.with(
            "main",
            new GraphLayout(
                    HashTreePMap.from(Map.of(
                            Item.node("b"),
                            new Point(200, 0.5),
                            Item.node("a"),
                            new Point(0, -8),
                            Item.input("in"),
                            new Point(-160, 0))),
                    HashTreePMap.singleton(
                            new GraphLink(Port.terminal(Item.input("in")), new Port(Item.node("a"), "in")),
                            List.of(new Point(-80, 40))),
                    List.of(new Comment("c1", "Why", new Point(-20, -60), 400, 200, "blue"))));

    private static final String LEVEL = "{\"nodes\": [ ]}";

    @TempDir
    Path folder;

    private Path level;
    private Path layout;

    @BeforeEach
    void writeLevel() throws IOException {
        level = Files.writeString(folder.resolve("door.json"), LEVEL);
        layout = folder.resolve("door.layout.json");
    }

    private DocumentFile saveWith(Layout changed) {
        DocumentFile file = DocumentFile.open(level);
        return file.save(file.document().withLayout(changed));
    }

    private static Layout moved() {
        GraphLayout graph = LAYOUT.graph("main");
        return LAYOUT.with(
                "main",
                new GraphLayout(
                        graph.positions().plusAll(Map.of(Item.node("b"), new Point(240, 0.5))),
                        graph.bends(),
                        graph.comments()));
    }

    @Test
    void aLayoutIsWrittenSortedWithAnItemALineAndReadsBack() throws IOException {
        saveWith(LAYOUT);
        assertThat(Files.readString(layout)).startsWith("""
                {
                  "version": 1,
                  "blueprints": {
                    "main": {
                      "positions": [
                        { "node": "a", "x": 0, "y": -8 },
                        { "node": "b", "x": 200, "y": 0.5 },
                        { "input": "in", "x": -160, "y": 0 }
                      ],
                """);
        assertThat(DocumentFile.open(level).document().layout()).isEqualTo(LAYOUT);
    }

    @Test
    void movingANodeChangesOneNumberAndNeverTheLevel() throws IOException {
        saveWith(LAYOUT);
        String before = Files.readString(layout).replace("\n", "\r\n");
        Files.writeString(layout, before);
        var levelWritten = Files.getLastModifiedTime(level);
        DocumentFile saved = saveWith(moved());
        assertThat(Files.readString(layout)).isEqualTo(before.replace("\"x\": 200", "\"x\": 240"));
        assertThat(Files.getLastModifiedTime(level)).isEqualTo(levelWritten);
        saved.save(saved.document().withLayout(LAYOUT));
        assertThat(Files.readString(layout)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\": 1, \"blue",
                "<<<<<<< HEAD\n",
                "[]",
                "null",
                "{\"version\": 2, \"graphs\": {}}",
                "{\"version\": 1, \"blueprints\": {\"main\": {\"positions\": [{\"node\": \"a\", \"x\": 1e999, \"y\": 0}]}}}"
            })
    void aDamagedOrNewerLayoutNeverBlocksTheLevelAndIsNeverOverwritten(String text) throws IOException {
        Files.writeString(layout, text);
        DocumentFile saved = saveWith(LAYOUT);
        assertThat(saved.layoutProblem()).hasMessageContaining("door.layout.json: line 1");
        assertThat(Files.readString(layout)).isEqualTo(text);

        saved.withLayoutSetAside().save(saved.document().withLayout(LAYOUT));
        assertThat(Files.readString(folder.resolve("door.layout.json.bak"))).isEqualTo(text);
        assertThat(DocumentFile.open(level).document().layout()).isEqualTo(LAYOUT);
    }

    @Test
    void aLayoutThatChangedOnDiskIsNotOverwrittenUnseen() throws IOException {
        DocumentFile mine = saveWith(LAYOUT);
        saveWith(moved());
        assertThatThrownBy(() -> mine.save(mine.document().withLayout(Layout.EMPTY)))
                .isInstanceOf(ChangedOnDisk.class)
                .hasMessageContaining("door.layout.json");
    }
}
