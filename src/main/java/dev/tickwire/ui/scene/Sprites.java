package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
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
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a level, or a moment of its run, into sprites in drawing order. It keeps the figures of entities that have not
 * changed.
 */
final class Sprites {
    private static final double WIDEST_FLOOR = 4;

    private final Catalog catalog;
    private final Viewpoint view;
    private IdentityHashMap<Obj, Figure> figures = new IdentityHashMap<>();
    private IdentityHashMap<Obj, Figure> earlier = figures;

    Sprites(Catalog catalog, Viewpoint view) {
        this.catalog = catalog;
        this.view = view;
    }

    List<Sprite> of(Level level, String levelName) {
        List<Entity> entities = level.entities();
        List<String> names = Program.entityNames(levelName, level);
        return collect(IntStream.range(0, entities.size())
                .mapToObj(i ->
                        sprite(names.get(i), i, entities.get(i), entities.get(i).position())));
    }

    /** An entity that has been put somewhere for the next tick is shown there. */
    List<Sprite> of(Moment moment) {
        Map<String, Obj> moves = new HashMap<>();
        for (Step step : moment.nextInputs()) {
            if (step instanceof Step.Move move) {
                moves.put(move.entity(), move.position());
            }
        }
        List<RunState.Thing> things = moment.state().things().toList();
        return collect(IntStream.range(0, things.size())
                .filter(i -> things.get(i).inWorld())
                .mapToObj(i -> {
                    RunState.Thing thing = things.get(i);
                    return sprite(
                            thing.name(),
                            thing.spawned() ? -1 : i,
                            thing.plan().spec(),
                            thing.position().overriddenBy(moves.getOrDefault(thing.name(), Obj.EMPTY)));
                }));
    }

    private Sprite sprite(String name, int index, Entity spec, Vec position) {
        Figure figure = earlier.get(spec.json());
        figure = figure != null ? figure : Figure.of(spec, catalog.entityClass(spec.className()), view);
        figures.put(spec.json(), figure);
        Point at = view.project(position);
        return new Sprite(name, index, spec, figure, position, at, figure.area().movedBy(at.x(), at.y()));
    }

    private List<Sprite> collect(Stream<Sprite> sprites) {
        earlier = figures;
        figures = new IdentityHashMap<>(earlier.size());
        return sprites.filter(sprite -> Double.isFinite(sprite.position().length()))
                .sorted(Comparator.comparing(Sprite::kind).thenComparingDouble(this::layer))
                .toList();
    }

    /** In 3D small things are drawn over large ones, so that no wall or roof hides what is behind it. */
    private double layer(Sprite sprite) {
        return view.isThreeD() ? -sprite.cover() : 0;
    }

    /** What is worth framing. A plane, or a floor or kill zone far wider than all that stands on it, would leave that tiny. */
    static Optional<Box> extent(List<Sprite> sprites) {
        double spread = sprites.stream()
                .map(sprite -> Box.around(sprite.at(), 0))
                .reduce(Box::union)
                .map(Sprites::size)
                .orElse(0.0);
        double typical = sprites.stream()
                .mapToDouble(sprite -> size(sprite.area()))
                .sorted()
                .skip(sprites.size() / 2)
                .findFirst()
                .orElse(0);
        double usual = Math.max(spread, typical);
        return sprites.stream()
                .map(sprite -> isVast(sprite, usual) ? Box.around(sprite.at(), 0) : sprite.area())
                .reduce(Box::union);
    }

    private static boolean isVast(Sprite sprite, double usual) {
        double widest = sprite.kind() == Figure.Kind.TRIGGER ? usual : WIDEST_FLOOR * usual;
        return sprite.kind() == Figure.Kind.PLANE || size(sprite.area()) > widest;
    }

    private static double size(Box area) {
        return area.width() + area.height();
    }
}
