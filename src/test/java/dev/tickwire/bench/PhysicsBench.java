package dev.tickwire.bench;

import static dev.tickwire.bench.Figures.print;
import static dev.tickwire.bench.Figures.spread;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Timeline;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Measures runs with physics on, and prints a JSON line for each figure. With the paths of levels as arguments, it plays
 * those in place of its own.
 */
public final class PhysicsBench {
    private static final int TEN_MINUTES = 36_000;
    private static final int JUMPS = 300;
    private static final int WARM_UP = 600;
    private static final int MEASURED = 600;

    private PhysicsBench() {}

    public static void main(String[] levels) {
        for (String level : levels) {
            Path file = Path.of(level);
            play(
                    String.valueOf(file.getFileName()),
                    Program.of("L", new Level(SampleFiles.read(file).asObj()), TypesFile.catalogFor(file)));
        }
        if (levels.length == 0) {
            play("platforms, 2D", platforms(false));
            play("platforms, 3D", platforms(true));
            pile(false, 1_000);
            pile(true, 200);
        }
    }

    private static String at(boolean threeD, double x, double depth, double up) {
        return threeD ? "{'x':" + x + ",'y':" + depth + ",'z':" + up + "}" : "{'x':" + x + ",'y':" + -up + "}";
    }

    private static String block(
            boolean threeD, String position, double width, double depth, double height, String body) {
        String size = at(threeD, width, depth, threeD ? height : -height);
        return "{'class':'Primitive','shape':'BOX','position':" + position + ",'config':{'dimensions':" + size
                + ",'body':{" + body + "}}}";
    }

    private static Runs pen(boolean threeD, double width) {
        String fixed = "'bodyType':'static'";
        Runs runs = Runs.level().entityJson(block(threeD, at(threeD, 0, 0, -1), 2 * width, 2 * width, 2, fixed));
        for (double side : new double[] {-width / 2 - 1, width / 2 + 1}) {
            runs.entityJson(block(threeD, at(threeD, side, 0, 0), 2, width, 200, fixed));
            if (threeD) {
                runs.entityJson(block(true, at(true, 0, side, 0), width, 2, 200, fixed));
            }
        }
        return runs;
    }

    private static Program platforms(boolean threeD) {
        Runs runs = pen(threeD, 40).entityJson("{'class':'Player','position':" + at(threeD, 0, 0, 1) + "}");
        for (int i = 0; i < 20; i++) {
            runs.entityJson(block(threeD, at(threeD, 2 * i - 19, 0, i % 4 * 0.5), 1.5, 9, 0.3, "'bodyType':'static'"))
                    .entityJson("{'class':'Trigger','position':" + at(threeD, 2 * i - 19, 0, 3)
                            + ",'config':{'dimensions':{'x':1,'y':1}}}");
        }
        return runs.program();
    }

    /** Someone who runs to and fro, and jumps every second. */
    private static Scenario restless() {
        Map<Integer, List<Step>> steps = new HashMap<>();
        for (int second = 0; second < TEN_MINUTES / 60; second++) {
            boolean right = second % 2 == 0;
            List<Step> turn =
                    new ArrayList<>(List.of(new Step.Release(right ? "A" : "D"), new Step.Press(right ? "D" : "A")));
            turn.add(new Step.Release("Space"));
            steps.put(60 * second + 1, turn);
            steps.put(60 * second + 10, second % 4 < 2 ? List.of(new Step.Press("Space")) : List.of());
        }
        return new Scenario(null, TEN_MINUTES, 1, true, steps, Arr.EMPTY);
    }

    private static void play(String name, Program program) {
        Scenario scenario = restless();
        double[] rates = new double[5];
        for (int i = -2; i < rates.length; i++) {
            rates[Math.max(0, i)] =
                    TEN_MINUTES * 1000 / Figures.millis(() -> scenario.play(program, TEN_MINUTES, Tracer.NONE));
        }
        print(Figures.line("physics-play")
                .with("level", name)
                .with("ticksPerSecond", Math.rint(Figures.median(rates))));

        Timeline timeline = new Timeline(program, scenario, tick -> true);
        timeline.goTo(RunPosition.endOf(TEN_MINUTES));
        Random random = new Random(1);
        double[] millis = new double[JUMPS];
        for (int i = 0; i < JUMPS; i++) {
            millis[i] = Figures.millis(() -> {
                timeline.goTo(RunPosition.endOf(random.nextInt(TEN_MINUTES)));
                timeline.moment();
            });
        }
        print(Figures.withHeap(spread(Figures.line("physics-jump").with("level", name), millis)));
    }

    /** Boxes and balls that have tumbled into a pen, and may not sleep. */
    private static void pile(boolean threeD, int count) {
        int across = threeD ? 7 : 100;
        Runs runs = pen(threeD, across * 1.2);
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            int layer = i / (threeD ? across * across : across);
            String place = at(
                    threeD,
                    (i % across - (across - 1) / 2.0) * 1.15 + random.nextInt(10) / 100.0,
                    (i / across % across - (across - 1) / 2.0) * 1.15,
                    1 + 1.2 * layer);
            runs.entityJson(
                    i % 2 == 0
                            ? block(threeD, place, 1, 1, 1, "'canSleep':false")
                            : "{'class':'Primitive','shape':'" + (threeD ? "SPHERE" : "CIRCLE") + "','position':"
                                    + place + ",'config':{'radius':0.5,'body':{'canSleep':false}}}");
        }
        Simulation simulation = Scenario.IDLE.play(runs.program(), WARM_UP, Tracer.NONE);
        double[] millis = new double[MEASURED];
        for (int i = 0; i < MEASURED; i++) {
            millis[i] = Figures.millis(() -> simulation.tick(List.of(), Tracer.NONE));
        }
        print(spread(
                Figures.line("physics-pile").with("dimensions", threeD ? 3 : 2).with("bodies", count), millis));
    }
}
