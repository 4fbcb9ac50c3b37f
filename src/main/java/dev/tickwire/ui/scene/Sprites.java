package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.inspection.RunState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a level, or a moment of its run, into sprites in drawing order. It keeps the figures of entities that have not
 * changed.
 */
final class Sprites {
    private static final double WIDEST_FLOOR = 4;

    /** The keys of an entity that have no part in its figure. */
    private static final Set<String> UNSEEN = Set.of("name", "position", "events");

    private final Catalog catalog;
    private final Viewpoint view;
    private IdentityHashMap<Obj, Figure> figures = new IdentityHashMap<>();
    private IdentityHashMap<Obj, Figure> earlierFigures = figures;

    /** Those that are new in these sprites, which entities that look alike share. */
    private final Map<Obj, Figure> alike = new HashMap<>();

    /** Of the entities that a run has turned or reshaped, by their names. */
    private Map<String, Posed> poses = new HashMap<>();

    private Map<String, Posed> earlierPoses = poses;

    private record Posed(Entity spec, Figure figure) {}

    Sprites(Catalog catalog, Viewpoint view) {
        this.catalog = catalog;
        this.view = view;
    }

    List<Sprite> of(Level level, String levelName) {
        List<Entity> entities = level.entities();
        List<String> names = Program.entityNames(levelName, level);
        return collect(IntStream.range(0, entities.size()).mapToObj(i -> {
            Entity entity = entities.get(i);
            return sprite(names.get(i), i, entity, figureOf(entity), entity.position(), Look.PLAIN);
        }));
    }

    /** An entity that has been put somewhere or turned for the next tick is shown so. */
    List<Sprite> of(Moment moment) {
        Map<String, Obj> moves = new HashMap<>();
        Map<String, Rotation> turns = new HashMap<>();
        for (Step step : moment.nextInputs()) {
            if (step instanceof Step.Move move) {
                moves.put(move.entity(), move.position());
            } else if (step instanceof Step.Turn turn) {
                turns.put(turn.entity(), Rotation.aboutZ(Math.toRadians(turn.heading())));
            }
        }
        List<RunState.Thing> things = moment.state().things().toList();
        return collect(IntStream.range(0, things.size())
                .filter(i -> things.get(i).inWorld())
                .mapToObj(i -> {
                    RunState.Thing thing = things.get(i);
                    Entity spec = thing.plan().spec();
                    Rotation rotation = turns.getOrDefault(thing.name(), thing.rotation());
                    return sprite(
                            thing.name(),
                            thing.spawned() ? -1 : i,
                            spec,
                            figureOf(thing, rotation),
                            thing.position().overriddenBy(moves.getOrDefault(thing.name(), Obj.EMPTY)),
                            thing.look());
                }));
    }

    private Figure figureOf(Entity spec) {
        Figure figure = earlierFigures.get(spec.json());
        if (figure == null) {
            figure = alike.computeIfAbsent(
                    spec.json().without(UNSEEN), same -> Figure.of(spec, catalog.entityClass(spec.className()), view));
        }
        figures.put(spec.json(), figure);
        return figure;
    }

    private Figure figureOf(RunState.Thing thing, Rotation rotation) {
        Entity spec = thing.plan().spec();
        Figure written = figureOf(spec);
        if (written.hasPose(rotation, thing.shape())) {
            return written;
        }
        Posed last = earlierPoses.get(thing.name());
        Figure from = last != null && last.spec().equals(spec) ? last.figure() : written;
        Figure posed = from.posed(rotation, thing.shape(), view);
        poses.put(thing.name(), new Posed(spec, posed));
        return posed;
    }

    private Sprite sprite(String name, int index, Entity spec, Figure figure, Vec position, Look look) {
        Point at = view.project(position);
        return new Sprite(name, index, spec, figure, position, at, figure.area().movedBy(at.x(), at.y()), look);
    }

    private List<Sprite> collect(Stream<Sprite> sprites) {
        earlierFigures = figures;
        figures = new IdentityHashMap<>(earlierFigures.size());
        alike.clear();
        earlierPoses = poses;
        poses = new HashMap<>();
        return sprites.filter(sprite -> Double.isFinite(sprite.position().length()))
                .sorted(Comparator.comparing(Sprite::kind).thenComparingDouble(this::layer))
                .toList();
    }

    /** In 3D small things are drawn over large ones, so that no wall or roof hides what is behind it. */
    private double layer(Sprite sprite) {
        return view.isThreeD() ? -sprite.cover() : 0;
    }

    /** What is worth framing of each. A floor or kill zone far wider than all that stands on it would leave that tiny. */
    static List<Bounds> extent(List<Sprite> sprites) {
        double spread = sprites.stream()
                .map(sprite -> Bounds.at(sprite.position()))
                .reduce(Bounds::union)
                .map(Bounds::girth)
                .orElse(0.0);
        double typical = sprites.stream()
                .mapToDouble(sprite -> sprite.bounds().girth())
                .sorted()
                .skip(sprites.size() / 2)
                .findFirst()
                .orElse(0);
        double usual = Math.max(spread, typical);
        return sprites.stream()
                .map(sprite -> isVast(sprite, usual) ? Bounds.at(sprite.position()) : sprite.bounds())
                .toList();
    }

    private static boolean isVast(Sprite sprite, double usual) {
        return sprite.bounds().girth() > (sprite.kind() == Figure.Kind.TRIGGER ? usual : WIDEST_FLOOR * usual);
    }
}
