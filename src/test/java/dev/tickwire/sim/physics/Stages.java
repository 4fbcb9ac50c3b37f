package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.sim.Body;
import java.util.ArrayList;
import java.util.List;

/** Small levels with physics, written once for 2D and 3D in metres: along X, and up. */
enum Stages {
    METRES(false, 1),
    PIXELS(false, 100),
    THREE_D(true, 1);

    static final String STATIC = "'body':{'bodyType':'static'}";

    final boolean threeD;
    final double unit;

    Stages(boolean threeD, double unit) {
        this.threeD = threeD;
        this.unit = unit;
    }

    /** Where an entity is and how it moves at the end of a tick, in metres. */
    record Seen(double x, double up, double speedX, double speedUp, double tilt, double height) {}

    Runs empty(String physics) {
        return Runs.level()
                .physics()
                .types(TypesFormat.read(json("{'physics':{'unitsPerMetre':" + unit + physics + "}}")));
    }

    /** With the top of the ground at 0. */
    Runs ground() {
        return ground("");
    }

    Runs ground(String physics) {
        return empty(physics).entityJson(box("Ground", 0, -1, 200, 2, STATIC));
    }

    String at(double x, double up) {
        return threeD ? "{'x':" + x + ",'y':0,'z':" + up + "}" : "{'x':" + x * unit + ",'y':" + -up * unit + "}";
    }

    String size(double width, double height) {
        return threeD
                ? "'dimensions':{'x':" + width + ",'y':" + Math.max(width, 1) + ",'z':" + height + "}"
                : "'dimensions':{'x':" + width * unit + ",'y':" + height * unit + "}";
    }

    static String entity(String type, String name, String keys, String config) {
        return "{'class':'" + type + "','name':'" + name + "'," + keys + ",'config':{" + config + "}}";
    }

    private static String and(String more) {
        return more.isEmpty() ? "" : "," + more;
    }

    String box(String name, double x, double up, double width, double height, String more) {
        return entity("Primitive", name, "'shape':'BOX','position':" + at(x, up), size(width, height) + and(more));
    }

    String trigger(String name, double x, double up, double width, double height) {
        return entity("Trigger", name, "'position':" + at(x, up), size(width, height));
    }

    String ball(String name, double x, double up, double radius, String more) {
        String shape = "'shape':'" + (threeD ? "SPHERE" : "CIRCLE") + "','position':" + at(x, up);
        return entity("Primitive", name, shape, "'radius':" + radius * unit + and(more));
    }

    /** A thin plank, 40 long, that rises to the right through a point on the ground. */
    String ramp(double x, double degrees, String body) {
        double angle = Math.toRadians(degrees);
        String rotation = threeD ? "{'y':" + -Math.sin(angle / 2) + ",'w':" + Math.cos(angle / 2) + "}" : "" + -angle;
        String keys = "'shape':'BOX','rotation':" + rotation + ",'position':"
                + at(x + 0.1 * Math.sin(angle), -0.1 * Math.cos(angle));
        return entity("Primitive", "Ramp", keys, size(40, 0.2) + ",'body':{'bodyType':'static'" + and(body) + "}");
    }

    /** The engine's default Player, scaled to the unit. */
    String player(double x, double feet, String more) {
        String scaled = unit == 1
                ? "'pushMass':80"
                : "'radius':40,'centersDistance':100,'offset':1,'walkSpeed':400,'jumpSpeed':500,'gravity':982,"
                        + "'maxStepHeight':30,'minStepWidth':20,'snapToGroundDistance':30";
        return entity("Player", "P", "'position':" + at(x, feet + 0.91), scaled + and(more));
    }

    static String logging(String entity, String... events) {
        List<String> bindings = new ArrayList<>();
        for (String event : events) {
            bindings.add("'" + event + "':{'type':'Log','settings':{'label':'" + event + "'}}");
        }
        return "{'events':{" + String.join(",", bindings) + "}," + entity.substring(1);
    }

    /** From tick 0 on. It is an assertion error if the run has an error. */
    List<Seen> follow(Runs runs, String name, int ticks) {
        List<Seen> seen = new ArrayList<>();
        runs.scenario(ticks)
                .play(runs.program(), ticks, new LineTracer(runs.lines()::add, warning -> {}, false), simulation -> {
                    Body body = simulation.world().body(name);
                    Vec up = simulation.world().setup().up();
                    seen.add(new Seen(
                            body.position().x() / unit,
                            body.position().dot(up) / unit,
                            body.velocity().x() / unit,
                            body.velocity().dot(up) / unit,
                            Math.acos(Math.min(1, body.rotation().turn(up).dot(up))),
                            Math.abs(body.shape().bounds().size().dot(up)) / unit));
                });
        assertThat(runs.errors()).isEmpty();
        return seen;
    }

    Seen after(Runs runs, String name, int ticks) {
        return follow(runs, name, ticks).get(ticks);
    }
}
