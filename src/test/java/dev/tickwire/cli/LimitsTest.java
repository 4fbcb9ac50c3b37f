package dev.tickwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Main;
import dev.tickwire.files.ChildJvm;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.Limits;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @TempDir
    Path folder;

    private static String refusalInASmallHeap(Path file, int status) throws Exception {
        Process run = ChildJvm.start(ChildJvm.command("24m", Main.class, "run", file));
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    private Path blueprintOf(int nodes) throws IOException {
        return Files.writeString(
                folder.resolve("many.json"),
                IntStream.range(0, nodes)
                        .mapToObj(i -> "{\"id\":\"n" + i + "\",\"type\":\"Relay\"}")
                        .collect(Collectors.joining(",", "{\"nodes\":[", "]}")));
    }

    @Test
    void aHundredThousandNodesOpen() throws IOException {
        assertThat(((Blueprint) ContentFile.read(blueprintOf(100_000)).content())
                        .nodes()
                        .size())
                .isEqualTo(100_000);
    }

    @Test
    void tooManyNodesAreRefusedInASmallHeap() throws Exception {
        assertThat(refusalInASmallHeap(blueprintOf(Limits.MOST_NODES + 1), 2)).contains("more than 500,000 nodes");
    }

    @Test
    void aFileWithinTheLimitsThatDoesNotFitTheHeapSaysSo() throws Exception {
        assertThat(refusalInASmallHeap(blueprintOf(Limits.MOST_NODES), 2))
                .contains("-Xmx")
                .doesNotContain("\tat ");
    }

    @Test
    void tooLargeAFileIsRefusedInASmallHeap() throws Exception {
        Path huge = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((Limits.MOST_MEGABYTES + 1L) << 20);
        }
        assertThat(refusalInASmallHeap(huge, 2)).contains("larger than 256 MB");
    }

    @Test
    void tooDeepAFileIsRefusedInASmallHeap() throws Exception {
        assertThat(refusalInASmallHeap(Files.writeString(folder.resolve("deep.json"), "[".repeat(20_000_000)), 2))
                .contains("nest more than 200 deep");
    }

    @Test
    void subgraphsThatDoubleAtEveryLevelAreRefusedInASmallHeap() throws Exception {
        Level level =
                Level.EMPTY.withEntities(List.of(Entity.of("Thing").withBinding(Entity.ATTACH_EVENT, new Str("g0"))));
        for (int depth = 0; depth < 40; depth++) {
            Obj nested = Obj.EMPTY.with("blueprint", "g" + (depth + 1));
            level = level.withBlueprint(
                    "g" + depth,
                    Graphs.graph()
                            .node("a", "Subgraph", nested)
                            .node("b", "Subgraph", nested)
                            .build());
        }
        JsonFiles.write(folder.resolve("doubling.json"), level.json());
        assertThat(refusalInASmallHeap(folder.resolve("doubling.json"), 1)).contains("expand to more than");
    }
}
