package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds each label a place beside its entity that no other entity or label takes. What an entity lies wholly within, such as
 * a floor seen from above, is its background and may lie under its label too. All is in pixels of the screen.
 */
final class Labels {
    private static final double GAP = 3;

    /** How much further out each further round of places lies. */
    private static final double LEAP = 16;

    private static final int ROUNDS = 4;
    private static final List<Point> SIDES = List.of(
            new Point(0, -1),
            new Point(1, 0),
            new Point(-1, 0),
            new Point(0, 1),
            new Point(1, -1),
            new Point(-1, -1),
            new Point(1, 1),
            new Point(-1, 1));

    /** @param takes whether the entity takes some of a box that meets its area */
    record Occupant(Box area, Predicate<Box> takes) {}

    private final Box screen;
    private final List<Occupant> occupants;
    private final List<Box> taken;

    /** @param covered what lies over the scene, such as its buttons */
    Labels(Box screen, List<Occupant> occupants, List<Box> covered) {
        this.screen = screen;
        this.occupants = occupants;
        taken = new ArrayList<>(covered);
    }

    /** The part of an entity that is in view. */
    Box shown(Occupant owner) {
        Box area = owner.area();
        return Box.between(within(screen, area.corner()), within(screen, new Point(area.right(), area.bottom())));
    }

    /** The point of a box that is nearest to another. */
    static Point within(Box box, Point point) {
        return new Point(
                Math.max(box.x(), Math.min(box.right(), point.x())),
                Math.max(box.y(), Math.min(box.bottom(), point.y())));
    }

    /**
     * Takes the nearest free place, if there is one.
     *
     * @param wanted whether the user asked for it, so that it is better some way off than left out
     */
    Optional<Box> place(Occupant owner, double width, double height, boolean wanted) {
        Box body = shown(owner);
        Box surroundings = body.grown(width + GAP + ROUNDS * LEAP);
        List<Occupant> near = occupants.stream()
                .filter(other -> other.area().grown(1).intersects(surroundings) && !other.equals(owner))
                .filter(other -> !(other.area().contains(body) && other.takes().test(body)))
                .toList();
        List<Box> places = new ArrayList<>();
        for (int round = 0; round < (wanted ? ROUNDS : 1); round++) {
            for (Point side : SIDES) {
                // Above or below and to one side, it keeps one end over its entity, so that it is not taken for a
                // neighbour's.
                double aside = side.y() == 0 ? (body.width() + width) / 2 + GAP : Math.abs(width - body.width()) / 2;
                double dx = side.x() * (aside + round * LEAP);
                double dy = side.y() * ((body.height() + height) / 2 + GAP + round * LEAP);
                places.add(Box.at(body.centre().plus(dx - width / 2, dy - height / 2), width, height));
            }
        }
        Box inside = Box.at(body.centre().plus(-width / 2, -height / 2), width, height);
        if (body.contains(inside)) {
            places.add(SIDES.size(), inside);
        }
        Optional<Box> free = places.stream()
                .filter(place -> screen.contains(place) && taken.stream().noneMatch(place::intersects))
                .filter(place -> near.stream()
                        .noneMatch(other ->
                                other.area().intersects(place) && other.takes().test(place)))
                .findFirst();
        free.ifPresent(taken::add);
        return free;
    }
}
