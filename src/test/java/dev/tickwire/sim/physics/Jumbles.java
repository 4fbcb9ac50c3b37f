package dev.tickwire.sim.physics;

import static dev.tickwire.Graphs.graph;

import dev.tickwire.Runs;
import java.util.List;
import java.util.Random;

/** Random levels in which bodies of every shape and type tumble about, come and go, and a Player runs among them. */
public final class Jumbles {
    static final int TICKS = 150;

    private static final List<String> KEYS = List.of("W", "A", "S", "D", "Space", "Shift", "Ctrl");
    private static final List<String> TYPES =
            List.of("dynamic", "dynamic", "dynamic", "dynamic", "static", "kinematic_pos", "kinematic_vel");

    private final Random random;
    private final Stages stage;

    private Jumbles(long seed) {
        random = new Random(seed);
        stage = List.of(Stages.values()).get(Math.floorMod(seed, Stages.values().length));
    }

    public static Runs of(long seed) {
        return new Jumbles(seed).level();
    }

    private double between(double least, double most) {
        return least + random.nextInt(1000) / 1000.0 * (most - least);
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String somewhere() {
        return stage.at(between(-3, 3), between(0.5, 4));
    }

    private Runs level() {
        Runs runs = stage.ground(",'backEnd':'" + anyOf(List.of("rapier", "rapier", "matter", "ammo")) + "'")
                .settings("{'templates':{'Drop':"
                        + stage.box("Drop", 0, 3, 0.5, 0.5, "").replace("'name':'Drop',", "") + "}}")
                .entityJson(stage.player(4, 0, ""))
                .entityJson(Stages.logging(stage.trigger("Zone", 0, 1, 2, 1), "onEntityEntered", "onEntityLeft"))
                .entity(
                        "Referee",
                        graph().node("hide", "Destroy", "{'keep':true,'target':{'$expr':'value'}}")
                                .node("show", "Restore", "{'target':{'$expr':'value'}}")
                                .node("drop", "Spawn", "{'template':'Drop'}")
                                .node("again", "RestartLevel")
                                .input("hide", "hide")
                                .input("show", "show")
                                .input("drop", "drop")
                                .input("again", "again"));
        int count = 3 + random.nextInt(10);
        for (int i = 0; i < count; i++) {
            runs.entityJson(Stages.logging(body("B" + i), "onCollisionStart", "onCollisionEnd"));
        }
        for (int tick = 1; tick <= TICKS; tick += 1 + random.nextInt(8)) {
            String name = random.nextInt(5) == 0 ? "P" : "B" + random.nextInt(count);
            runs.at(
                    tick,
                    switch (random.nextInt(12)) {
                        case 0 -> "{'entity':'" + name + "','position':" + somewhere() + "}";
                        case 1 ->
                            "{'entity':'" + name + "','velocity':" + stage.at(between(-4, 4), between(-2, 6)) + "}";
                        case 2, 3, 4 ->
                            "{'entity':'Referee','input':'" + anyOf(List.of("hide", "show", "show"))
                                    + "','value':{'$entity':'" + name + "'}}";
                        case 5 -> "{'entity':'Referee','input':'" + (random.nextInt(6) == 0 ? "again" : "drop") + "'}";
                        default -> "{'" + anyOf(List.of("press", "press", "release")) + "':'" + anyOf(KEYS) + "'}";
                    });
        }
        return runs;
    }

    private String body(String name) {
        double size = between(0.2, 0.6) * stage.unit;
        String vertices = "'vertices':[" + stage.at(-0.5, 0) + "," + stage.at(0, 0.1) + "," + stage.at(0.5, 0) + ","
                + (stage.threeD ? "{'y':0.6,'z':0.5}" : stage.at(0, 0.6)) + "],'faces':[[0,1,3],[1,2,3],[0,2,3]]";
        String sizes = String.join(
                ",",
                stage.size(between(0.3, 1.5), between(0.3, 1)),
                "'radius':" + size + ",'centersDistance':" + size + ",'height':" + size,
                vertices,
                "'children':[{'shape':'BOX'," + stage.size(1, 0.2) + "},{'shape':'CAPSULE','radius':" + size / 2
                        + ",'centersDistance':" + size + ",'position':" + stage.at(0.4, 0.3) + "}]");
        String shape = anyOf(
                stage.threeD
                        ? List.of("BOX", "SPHERE", "CAPSULE", "CYLINDER", "CONE", "CONVEX_HULL", "MESH", "COMPOUND")
                        : List.of("BOX", "CIRCLE", "CAPSULE", "CONVEX_HULL", "POLYGON", "COMPOUND"));
        String turn =
                stage.threeD ? "{'x':" + between(-1, 1) + ",'y':" + between(-1, 1) + ",'w':1}" : "" + between(-3, 3);
        return Stages.entity(
                "Primitive",
                name,
                "'shape':'" + shape + "','position':" + somewhere() + ",'rotation':" + turn,
                sizes + ",'angularVelocity':" + turn.replace(",'w':1", "") + ",'linearVelocity':"
                        + stage.at(between(-2, 2), 0) + ",'body':{'bodyType':'" + anyOf(TYPES) + "','ccd':"
                        + random.nextBoolean() + ",'mass':" + between(0.5, 9) + "}");
    }
}
