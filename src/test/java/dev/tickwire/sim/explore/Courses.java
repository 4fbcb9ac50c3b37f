package dev.tickwire.sim.explore;

import static dev.tickwire.Graphs.graph;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;

/** Levels to explore, in metres. Their goal is the event {@code won}. */
public final class Courses {
    private final boolean threeD;
    private final Runs level = Runs.level();

    Courses(boolean threeD) {
        this.threeD = threeD;
        level.entityJson("{'class':'Player','name':'Player','position':" + at(0, 0, 1) + "}");
    }

    /** Platforms in a row, each a running jump from the last, with a coin over each. In 3D they wind upwards. */
    public static Runs jumps(boolean threeD, int platforms, int leftOut) {
        Courses course = new Courses(threeD);
        for (int i = 0; i < platforms; i++) {
            double x = threeD ? 9 * StrictMath.sin(i * 0.7) : 8.0 * i;
            double depth = threeD ? 9 - 9 * StrictMath.cos(i * 0.7) : 0;
            double up = threeD ? 0.7 * i : i % 3 * 0.6;
            if (i != leftOut) {
                course.solid("Platform" + i, course.at(x, depth, up - 0.25), 3, 0.5, "");
            }
            course.trigger(
                    i == platforms - 1 ? "Finish" : "Coin" + i,
                    course.at(x, depth, up + 1),
                    i == platforms - 1
                            ? wins()
                            : graph().node("take", "Destroy").input("in", "take.in"));
        }
        return course.level;
    }

    static Graphs wins() {
        return graph().node("win", "Emit", "{'name':'won'}").input("in", "win.in");
    }

    Runs level() {
        return level;
    }

    /** A floor from -12 to 12, between two high walls. */
    Courses room() {
        return solid("Floor", at(0, 0, -0.5), 26, 1, "")
                .wall("WestWall", -12.5, "")
                .wall("EastWall", 12.5, "");
    }

    Courses wall(String name, double x, String more) {
        return solid(name, at(x, 0, 4), 1, 8, more);
    }

    Courses solid(String name, String position, double width, double height, String more) {
        level.entityJson("{'class':'Primitive','shape':'BOX','name':'" + name + "','position':" + position + more
                + ",'config':{'dimensions':" + size(width, height) + ",'body':{'bodyType':'static'}}}");
        return this;
    }

    Courses trigger(String name, double x, Graphs onEnter) {
        return trigger(name, at(x, 0, 1), onEnter);
    }

    Courses trigger(String name, String position, Graphs onEnter) {
        level.blueprint(name, onEnter)
                .entityJson("{'class':'Trigger','name':'" + name + "','position':" + position
                        + ",'config':{'dimensions':" + size(0.6, 1) + "},'events':{'onEntityEntered':'" + name + "'}}");
        return this;
    }

    String at(double x, double depth, double up) {
        return threeD ? "{'x':" + x + ",'y':" + depth + ",'z':" + up + "}" : "{'x':" + x + ",'y':" + -up + "}";
    }

    private String size(double width, double height) {
        return at(width, width, threeD ? height : -height);
    }
}
