package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.json.Json;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.expect.Transcript;
import dev.tickwire.sim.recording.Playtest;
import dev.tickwire.sim.recording.Take;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Compares traces, and shows where they part. */
final class Traces {
    private Traces() {}

    static void assertSame(List<? extends Value> actual, List<? extends Value> expected) {
        List<String> got = actual.stream().map(Json::compact).toList();
        List<String> wanted = expected.stream().map(Json::compact).toList();
        int same = 0;
        while (same < Math.min(got.size(), wanted.size()) && got.get(same).equals(wanted.get(same))) {
            same++;
        }
        assertThat(around(got, same)).as("around line %d", same).isEqualTo(around(wanted, same));
    }

    /** It must, run straight through, and also when each tick is played by a replay that is put back into the last one's state. */
    static void assertReplays(String recording, List<Value> linesWithNodes) {
        Playtest playtest = Playtest.parse(recording);
        assertThat(playtest.damage()).isNull();
        assertRemade(playtest);
        assertSame(replay(playtest, true, 1), linesWithNodes);
        assertSame(replay(playtest, true, 3), linesWithNodes);
        assertSame(
                replay(playtest, false, 1),
                linesWithNodes.stream()
                        .filter(line -> !line.get("kind").asText("").equals("node"))
                        .toList());
    }

    /** A scenario that is made from it does what the game did, from whichever loading of a level it starts. */
    private static void assertRemade(Playtest playtest) {
        for (Take take : playtest.takes()) {
            Transcript transcript = new Transcript(take, Integer.MAX_VALUE);
            transcript
                    .starts()
                    .forEach(start -> assertThat(transcript
                                    .from(start, take.program().sibling(start.level()))
                                    .parting())
                            .as("the scenario from tick %d", start.tick())
                            .isEmpty());
        }
    }

    static List<Obj> replay(Playtest playtest, boolean nodes, int relay) {
        List<Obj> lines = new ArrayList<>();
        Tracer tracer = new LineTracer(lines::add, warning -> {}, nodes);
        for (Take take : playtest.takes()) {
            List<Replay> replays =
                    Stream.generate(() -> new Replay(take)).limit(relay).toList();
            Replay replay = replays.get(0);
            while (replay.hasNext()) {
                replay.tick(List.of(), tracer);
                assertThat(replay.fault()).as("tick %d", replay.lastTick()).isNull();
                if (relay > 1) {
                    SavedScene saved = replay.save();
                    replay = replays.get((replay.lastTick() + 1) % relay);
                    replay.restore(saved);
                }
            }
        }
        return lines;
    }

    private static String around(List<String> lines, int at) {
        return String.join("\n", lines.subList(Math.max(0, at - 3), Math.min(lines.size(), at + 2)));
    }
}
