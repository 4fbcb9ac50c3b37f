package dev.tickwire.sim.explore;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.catalog.PlayerOptions;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.runtime.types.Naming;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be told of one level before it is played: its extent, a grid to match its Player, and its keys. */
final class Terrain {
    /** A square of the grid is as wide as the Player walks in this many seconds. */
    private static final double SECONDS_A_SQUARE = 0.25;
    /** Without a Player, the level is this many squares across. */
    private static final int SQUARES_ACROSS = 60;

    private static final int SQUARES_OF_MARGIN = 6;
    private static final double ENDLESS = 1e8;

    /** An entity with a shape, where the level puts it. */
    record Landmark(String name, BodyKind kind, Bounds bounds) {
        Vec nearestTo(Vec point) {
            return clamped(point, bounds);
        }
    }

    final Program program;
    final List<Landmark> landmarks = new ArrayList<>();
    /** Those that nodes listen to. */
    final List<String> keys;
    /** The first entity that listens to keys. It stands in for a Player. */
    final @Nullable String listener;

    final double square;
    /** Where the Player falls; zero if it does not. */
    final Vec down;

    private final Bounds extent;
    private final double floor;

    Terrain(Program program) {
        this.program = program;
        WorldSetup setup = WorldSetup.of(program.content().asLevel(), program.catalog());
        List<EntityPlan> placed =
                program.entities().stream().filter(plan -> !plan.isLevel()).toList();
        placed.forEach(this::addLandmark);
        keys = everyPlan().flatMap(Terrain::keysOf).distinct().toList();
        listener = placed.stream()
                .filter(plan -> keysOf(plan).findAny().isPresent())
                .map(EntityPlan::name)
                .findFirst()
                .orElse(null);
        // A plane is endless, so it counts by its position alone.
        Bounds all = Stream.concat(
                        placed.stream().map(plan -> Bounds.at(plan.spec().position())),
                        landmarks.stream().map(Landmark::bounds).filter(bounds -> bounds.girth() < ENDLESS))
                .reduce(Bounds::union)
                .orElse(Bounds.at(Vec.ZERO));
        Optional<PlayerOptions> player = everyPlan()
                .filter(plan -> plan.type().has(ClassTrait.STEERED))
                .findFirst()
                .map(plan -> PlayerOptions.of(plan.spec().config(), setup));
        square = Math.max(
                setup.unitsPerMetre() / 10,
                player.map(options -> Math.max(options.radius(), Math.abs(options.walkSpeed()) * SECONDS_A_SQUARE))
                        .orElse(all.size().length() / SQUARES_ACROSS));
        down = player.map(options -> options.gravity().unit()).orElse(Vec.ZERO);
        extent = all.grown(SQUARES_OF_MARGIN * square);
        floor = clamped(extent.centre().plus(down.times(extent.girth())), extent)
                .dot(down);
    }

    Stream<EntityPlan> everyPlan() {
        return Stream.concat(program.entities().stream(), program.templates().values().stream());
    }

    private void addLandmark(EntityPlan plan) {
        Shape shape = Shape.of(plan.spec(), plan.type().shapeOf(plan.spec()), program.threeD());
        BodyKind kind = BodyOptions.of(plan.type(), plan.spec()).kind();
        if (shape != null && kind != BodyKind.PLAYER) {
            landmarks.add(new Landmark(
                    plan.name(), kind, shape.bounds().moved(plan.spec().position())));
        }
    }

    private static Stream<String> keysOf(EntityPlan plan) {
        return plan.bindings().stream()
                .flatMap(binding -> binding.graph().nodes().stream())
                .flatMap(node -> Stream.ofNullable(node.signature().naming(Naming.Subject.KEY, Naming.Use.HEARS))
                        .map(setting ->
                                node.source().settings().get(setting.name()).asText("")))
                .filter(key -> !key.isEmpty())
                .map(KeyNames::canonical);
    }

    /** All that lies beyond the level falls into the squares at its edge. */
    Spot spotOf(Vec position) {
        Vec at = clamped(position, extent).times(1 / square);
        return new Spot(program.level(), (int) Math.floor(at.x()), (int) Math.floor(at.y()), (int) Math.floor(at.z()));
    }

    Vec centreOf(Spot spot) {
        return new Vec(spot.x() + 0.5, spot.y() + 0.5, program.threeD() ? spot.z() + 0.5 : 0).times(square);
    }

    /** Whether a point is well below everything. */
    boolean isBelow(Vec position) {
        return position.dot(down) > floor;
    }

    /** The name of the solid that is nearest to a point, such as the one that the Player stands on. */
    Optional<String> solidNear(Vec point) {
        return landmarks.stream()
                .filter(landmark -> landmark.kind().isSolid())
                .min(Comparator.comparingDouble(
                        landmark -> landmark.nearestTo(point).minus(point).length()))
                .map(Landmark::name);
    }

    private static Vec clamped(Vec point, Bounds box) {
        return new Vec(
                Math.max(box.minX(), Math.min(point.x(), box.maxX())),
                Math.max(box.minY(), Math.min(point.y(), box.maxY())),
                Math.max(box.minZ(), Math.min(point.z(), box.maxZ())));
    }
}
