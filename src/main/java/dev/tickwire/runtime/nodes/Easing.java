package dev.tickwire.runtime.nodes;

import dev.tickwire.model.shape.Trigonometry;
import java.util.ArrayList;
import java.util.List;

/** The curves by which a gradual change speeds up and slows down. Each starts at 0 and ends at 1; some overshoot between. */
final class Easing {
    static final String LINEAR = "linear";

    private static final double OVERSHOOT = 1.70158;
    private static final double TEN_DOUBLINGS = 6.931471805599453;
    private static final int TERMS = 40;

    private Easing() {}

    static String[] names() {
        List<String> names = new ArrayList<>(List.of(LINEAR));
        for (String curve : List.of("sine", "quad", "cubic", "expo", "back", "elastic", "bounce")) {
            names.addAll(List.of(curve + "In", curve + "Out", curve + "InOut"));
        }
        return names.toArray(new String[0]);
    }

    /** How far a change has come at that share of its time. */
    static double apply(String name, double time) {
        if (time <= 0 || time >= 1 || name.equals(LINEAR)) {
            return Math.max(0, Math.min(1, time));
        }
        if (name.endsWith("InOut")) {
            return time < 0.5 ? in(name, 2 * time) / 2 : 1 - in(name, 2 - 2 * time) / 2;
        }
        return name.endsWith("In") ? in(name, time) : 1 - in(name, 1 - time);
    }

    /** The form of a curve that has its character at the start. */
    private static double in(String name, double time) {
        return switch (name.substring(0, 4)) {
            case "sine" -> 1 - Trigonometry.cos(time * Math.PI / 2);
            case "quad" -> time * time;
            case "cubi" -> time * time * time;
            case "expo" -> swell(time);
            case "back" -> time * time * ((OVERSHOOT + 1) * time - OVERSHOOT);
            case "elas" -> swell(time) * Trigonometry.cos((1 - time) * 20 * Math.PI / 3);
            default -> bounce(time);
        };
    }

    /** Doubles ten times on its way. It is summed as a series, since Math.pow differs between systems. */
    private static double swell(double time) {
        double sum = 0;
        for (int term = TERMS; term > 0; term--) {
            sum = (1 + sum) * TEN_DOUBLINGS * time / term;
        }
        return sum / 1023;
    }

    /** Arcs of one parabola, each twice as wide as the last, of which the fourth ends at its top. */
    private static double bounce(double time) {
        double at = 11 * time;
        double half = at < 1 ? 0.5 : at < 3 ? 1 : at < 7 ? 2 : 4;
        double fromTop = at - (3 * half - 1);
        return (half * half - fromTop * fromTop) / 16;
    }
}
