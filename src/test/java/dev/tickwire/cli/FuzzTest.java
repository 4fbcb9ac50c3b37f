package dev.tickwire.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.LayoutFormat;
import dev.tickwire.edit.Layouts;
import dev.tickwire.edit.Point;
import dev.tickwire.files.FileNames;
import dev.tickwire.json.Json;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.GameTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Damages the samples, as text and as values. Each result must be used or refused; an unexpected error fails. */
@Timeout(600)
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("tickwire.fuzzRounds", 240);
    private static final List<String> SCRAPS = List.of(
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            "\"",
            "\\",
            "\\u12",
            "//",
            "\n<<<<<<< a\n",
            "\0",
            "-",
            "1e999",
            "null",
            "\uFEFF",
            "é");
    private static final List<Value> ODD_VALUES = Json.parse(
                    "[null, true, -1, 0, 0.5, 1e300, \"\", \"$level\", \"Subgraph\", [], [null], [[]], {}, {\"$expr\": \"(\"}, {\"$expr\": 1}, {\"$entity\": \"Nobody\"}]")
            .items();
    private static final String TYPES = """
            {"version": 1, "events": {"sends": ["won"]},
             "nodes": {"Shake": {"inputs": {"in": "any"}, "outputs": {"out": "number"}, "settings": {"power": {"type": "number", "default": 1}}}},
             "classes": {"Coin": {"shape": "CIRCLE", "config": {"radius": 8}, "events": {"onCollected": {"type": "entity", "contact": "enter", "with": "Player"}}}}}
            """;

    @TempDir
    Path folder;

    @Test
    void noDamagedFileCrashesOrHangsACommand() throws IOException {
        List<String> samples = SampleFiles.names();
        Set<Integer> statuses = new TreeSet<>();
        Path level = folder.resolve("level.json");
        Path scenario = folder.resolve("level.scenario.json");
        List<Path> files = List.of(level, scenario, folder.resolve(GameTypes.FILE_NAME), FileNames.layoutOf(level));
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            String sample = samples.get(seed % samples.size());
            Layout layout = Layout.EMPTY.with("main", Layouts.placing(Map.of(Item.node("a"), new Point(1, 2))));
            List<String> texts = List.of(
                    Files.readString(SampleFiles.levelFile(sample)),
                    Files.readString(SampleFiles.scenarioFile(sample)),
                    TYPES,
                    Json.pretty(LayoutFormat.toJson(layout)));
            int victim = Math.max(0, random.nextInt(8) - 4);
            for (int i = 0; i < files.size(); i++) {
                Files.write(
                        files.get(i),
                        i == victim
                                ? damaged(texts.get(i), random)
                                : texts.get(i).getBytes(UTF_8));
            }
            for (Invocation command : List.of(
                    Invocation.of("run", level, "--scenario", scenario, "--ticks", 20),
                    Invocation.of("check", level),
                    Invocation.of("diff", SampleFiles.levelFile(sample), level),
                    Invocation.of("export", level, "--out", folder.resolve("out"), "--dry-run"))) {
                assertThat(command.err()).as("seed %d", seed).doesNotContain("unexpected error", "\tat ");
                statuses.add(command.status());
            }
        }
        assertThat(statuses).containsExactly(0, 1, 2);
    }

    private static byte[] damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + random.nextInt(40));
        return switch (random.nextInt(10)) {
            case 0 -> text.substring(0, at).getBytes(UTF_8);
            case 1 -> (text.substring(0, at) + text.substring(end)).getBytes(UTF_8);
            case 2 ->
                (text.substring(0, at) + SCRAPS.get(random.nextInt(SCRAPS.size())) + text.substring(at))
                        .getBytes(UTF_8);
            case 3 -> {
                byte[] bytes = text.getBytes(UTF_8);
                bytes[at] = (byte) random.nextInt();
                yield bytes;
            }
            default -> Json.compact(withOddValues(Json.parse(text), random)).getBytes(UTF_8);
        };
    }

    private static Value withOddValues(Value json, Random random) {
        List<Value> parts = new ArrayList<>(ODD_VALUES);
        return Values.rewrite(json, part -> {
            parts.add(part);
            int choices = random.nextBoolean() ? ODD_VALUES.size() : parts.size();
            return random.nextInt(70) == 0 ? parts.get(random.nextInt(choices)) : part;
        });
    }
}
