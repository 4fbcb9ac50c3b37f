package dev.tickwire.pack;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.SampleFiles;
import dev.tickwire.cli.Invocation;
import dev.tickwire.files.SchemaTest;
import dev.tickwire.json.Json;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.Cue;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code tickwire replay} on what the debug pack has recorded of a sample, whole and damaged. */
class ReplayCommandTest {
    private static final String SAMPLE = "damage-cascade";
    private static final int TRIES = Integer.getInteger("tickwire.damages", 60);

    private static String recording;
    private static String trace;

    @TempDir
    Path folder;

    @BeforeAll
    static void record() {
        Program program = Program.of(SAMPLE, SampleFiles.level(SAMPLE), Catalog.standard());
        Value played = new Recording(program, SampleFiles.scenario(SAMPLE), () -> 1000.0 / 60).play(Null.NULL, true);
        recording = played.get("recording").asText("");
        trace = played.get("lines").items().stream()
                .map(line -> Json.compact(line) + "\n")
                .collect(Collectors.joining());
    }

    private Invocation replay(byte[] content, String... options) throws IOException {
        Path file = Files.write(folder.resolve("bug.recording.json"), content);
        return Invocation.of(
                Stream.concat(Stream.of("replay", file), Stream.of(options)).toArray());
    }

    private Invocation replay(String text) throws IOException {
        return replay(text.getBytes(UTF_8), "--json", "--nodes");
    }

    private static byte[] gzipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void itPrintsTheGamesTraceInEachForm() throws IOException {
        assertThat(SchemaTest.faults("recording", recording)).isEmpty();
        assertThat(replay(recording)).isEqualTo(new Invocation(0, trace, ""));
        assertThat(replay(gzipped(recording), "--json").out().lines())
                .containsExactlyElementsOf(trace.lines()
                        .filter(line -> !line.contains("\"kind\":\"node\""))
                        .toList());
        Invocation readable = replay(recording.getBytes(UTF_8));
        assertThat(readable.out()).contains("log     Player: hp = 0");
        assertThat(readable.err()).isEqualToIgnoringNewLines("Replayed ticks 0 to 60: no script errors.");
    }

    @Test
    void formattingItChangesNothing() throws IOException {
        assertThat(replay("\uFEFF" + Json.pretty(Json.parse(recording)).replace("\n", "\r\n")))
                .isEqualTo(new Invocation(0, trace, ""));
    }

    @Test
    void aScriptErrorOfTheGamesGivesStatus1() throws IOException {
        Invocation run = replay(JavaScript.call(RecorderTest.GAMES, "atAnError", Null.NULL)
                .get("recording")
                .asText(""));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).as("nothing is said of the game's own class").isEmpty();
    }

    @Test
    void oneThatIsCutShortOrLacksATickSaysWhereItStopped() throws IOException {
        List<String> lines = new ArrayList<>(recording.lines().toList());
        String untilTick50 = trace.substring(0, trace.indexOf("{\"kind\":\"event\",\"tick\":52"));
        Invocation cut = replay(String.join("\n", lines.subList(0, 53)) + "\n[[\"ti");
        assertThat(cut.status()).isEqualTo(2);
        assertThat(cut.out()).isEqualTo(untilTick50);
        assertThat(cut.err()).contains("stopped after tick 50: it is cut short at line 54");
        lines.remove(53);
        Invocation gap = replay(String.join("\n", lines));
        assertThat(gap.out()).isEqualTo(untilTick50);
        assertThat(gap.err()).contains("stopped after tick 50: in tick 51, the recording is not as the game wrote it");
    }

    @Test
    void whatIsNoRecordingOfThisReleaseIsRefusedWithTheReason() throws IOException {
        assertThat(replay(recording.replaceFirst("1", "2")).err()).contains("written by a newer Tickwire");
        assertThat(replay("{\"entities\": []}").err()).contains("is no recording of a game");
        assertThat(replay("{\"version\": 1, \"takes\": []}").err()).contains("the game had loaded no level");
        assertThat(replay(recording.replace("\"ticks\"", "\"tacks\"")).err()).contains("takes[0].ticks");
        assertThat(replay("// From a tester\n" + recording).err()).contains("it is damaged at line 1");
        assertThat(replay(recording.getBytes(UTF_16)).err()).contains("not UTF-8");
    }

    @Test
    void howeverItIsCutOrDamagedWhatIsPrintedDidHappenAndAnyLossIsTold() throws IOException {
        Random random = new Random(1);
        for (byte[] whole : List.of(recording.getBytes(UTF_8), gzipped(recording))) {
            for (int i = 0; i < TRIES; i++) {
                int place = random.nextInt(whole.length);
                byte[] broken = Arrays.copyOf(whole, i % 3 == 0 ? place : whole.length);
                if (i % 3 > 0) {
                    broken[place] ^= (byte) (1 << random.nextInt(i % 3 == 1 ? 2 : 8));
                }
                Invocation run = replay(broken, "--json", "--nodes");
                assertThat(trace).as("try %d", i).startsWith(run.out());
                if (run.status() == 0) {
                    assertThat(run.out()).isEqualTo(trace);
                } else {
                    assertThat(run.err())
                            .as("try %d", i)
                            .contains("bug.recording.json: ")
                            .hasLineCount(1);
                }
            }
        }
    }

    /** Without its seal, a tick can say anything. */
    @Test
    void noEntryInAnyPlaceCrashesIt() throws IOException {
        String unsealed = recording.replaceAll(",\\[\"seal\",\\d+]", "");
        assertThat(replay(unsealed).out()).isEqualTo(trace);
        List<MatchResult> entries = Pattern.compile("\\[\"\\w+\"[^\\[\\]]*]")
                .matcher(unsealed)
                .results()
                .filter(entry -> entry.start() > unsealed.indexOf("\"ticks\""))
                .toList();
        Random random = new Random(1);
        List<Cue> cues = List.of(Cue.values());
        List<String> arguments = List.of(
                "",
                ",0",
                ",3,0,null",
                ",\"Player\",\"Trigger\"",
                ",\"x\",1,null",
                ",-1,1e99,0,0",
                ",{}",
                ",\"Player\"");
        for (int i = 0; i < TRIES; i++) {
            int place = entries.get(random.nextInt(i % 2 == 0 ? 20 : entries.size()))
                    .start();
            String entry = i % 3 == 0
                    ? entries.get(random.nextInt(40)).group()
                    : "[\"" + cues.get(random.nextInt(cues.size())).word() + "\""
                            + arguments.get(random.nextInt(arguments.size())) + "]";
            assertThat(replay(unsealed.substring(0, place) + entry + "," + unsealed.substring(place))
                            .err())
                    .as("%s at %d", entry, place)
                    .doesNotContain("unexpected error");
        }
    }
}
