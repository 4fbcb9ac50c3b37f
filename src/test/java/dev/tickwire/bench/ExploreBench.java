package dev.tickwire.bench;

import dev.tickwire.files.ContentFile;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.explore.Courses;
import dev.tickwire.sim.explore.Race;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Races Explore against random play, and prints a JSON line of medians for each level. With the paths of levels as
 * arguments, it plays those in place of its own. Their goal must be the event {@code won}.
 */
public final class ExploreBench {
    private static final int SEEDS = 5;
    private static final int MOST_SECONDS = 20;

    private ExploreBench() {}

    public static void main(String[] levels) {
        for (String level : levels) {
            race(level, ContentFile.toRun(Path.of(level)).program());
        }
        if (levels.length == 0) {
            race("12 jumps, 2D", Courses.jumps(false, 13, -1).program());
            race("12 jumps, 3D", Courses.jumps(true, 13, -1).program());
        }
    }

    private static void race(String name, Program program) {
        Race.Result first = Race.search(program, "won", 0, MOST_SECONDS);
        List<Race.Result> search = each(seed -> Race.search(program, "won", seed, MOST_SECONDS));
        Obj line = Figures.line("explore")
                .with("level", name)
                .with("firstRunSeconds", Figures.rounded(first.seconds()))
                .with("allTriggersSeconds", median(search, Race.Result::secondsToAllTriggers));
        Figures.print(Figures.withHeap(line.with("search", figures(search))
                .with("randomKeys", figures(each(seed -> Race.randomPlay(program, "won", seed, MOST_SECONDS, false))))
                .with(
                        "randomMoves",
                        figures(each(seed -> Race.randomPlay(program, "won", seed, MOST_SECONDS, true))))));
    }

    private static List<Race.Result> each(IntFunction<Race.Result> run) {
        return IntStream.rangeClosed(1, SEEDS).mapToObj(run).toList();
    }

    private static Obj figures(List<Race.Result> runs) {
        return Obj.EMPTY
                .with("reached", (double)
                        runs.stream().filter(Race.Result::reached).count())
                .with("seconds", median(runs, Race.Result::seconds))
                .with("ticks", median(runs, Race.Result::ticks));
    }

    private static double median(List<Race.Result> runs, ToDoubleFunction<Race.Result> figure) {
        return Figures.rounded(Figures.median(runs.stream().mapToDouble(figure).toArray()));
    }
}
