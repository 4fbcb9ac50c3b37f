package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Differences;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that changes how a graph looks without being part of it. Setting any of it damages just what it affects. */
public final class Highlights {
    /** Comparing more marks than this takes longer than painting the whole view. */
    private static final int MOST_COMPARED = 50_000;

    private final Geometry geometry;
    private final Damage damage;
    private Set<Item> selected = Set.of();
    private Set<GraphLink> selectedLinks = Set.of();
    private Set<Item> lifted = Set.of();
    private Set<GraphLink> hiddenLinks = Set.of();
    private Point liftedBy = Point.ORIGIN;
    private GraphProblems findings = GraphProblems.NONE;
    private ChangeMarks revision = ChangeMarks.NONE;
    private @Nullable Predicate<DrawnPin> dimmed;

    public Highlights(Geometry geometry, Damage damage) {
        this.geometry = geometry;
        this.damage = damage;
        geometry.watch(damage::add);
    }

    public Geometry geometry() {
        return geometry;
    }

    public Set<Item> selected() {
        return selected;
    }

    public void select(Set<Item> items) {
        damageUnlessMany(
                selected.size() + items.size(),
                () -> Differences.members(selected, items).forEach(this::damage));
        selected = items;
    }

    public Set<GraphLink> selectedLinks() {
        return selectedLinks;
    }

    public void selectLinks(Set<GraphLink> links) {
        Differences.members(selectedLinks, links).forEach(this::damage);
        selectedLinks = links;
    }

    public Set<Item> lifted() {
        return lifted;
    }

    /** Takes items and their links off the ground, for a gesture to show elsewhere. */
    public void lift(Set<Item> items) {
        for (Item item : Differences.members(lifted, items)) {
            damage(item);
            geometry.linksOf(item).forEach(link -> damage.add(link::crosses));
        }
        lifted = items;
        liftedBy = Point.ORIGIN;
    }

    /** How far what is lifted is shown from its place. */
    public Point liftedBy() {
        return liftedBy;
    }

    public void moveLifted(Point offset) {
        liftedBy = offset;
    }

    /** Leaves links out of the picture, for a gesture to draw in its own way. */
    public void hide(Set<GraphLink> links) {
        Differences.members(hiddenLinks, links).forEach(this::damage);
        hiddenLinks = links;
    }

    public GraphProblems findings() {
        return findings;
    }

    public void show(GraphProblems found) {
        damageUnlessMany(findings.size() + found.size(), () -> {
            Differences.keys(findings.items(), found.items()).forEach(this::damage);
            Differences.keys(findings.links(), found.links()).forEach(this::damage);
        });
        findings = found;
    }

    public ChangeMarks revision() {
        return revision;
    }

    public void show(ChangeMarks changes) {
        if (!changes.equals(revision)) {
            revision = changes;
            damage.addAll();
        }
    }

    /** Dims the pins that pass a test, or none for null. */
    public void dim(@Nullable Predicate<DrawnPin> unfit) {
        if (unfit != null || dimmed != null) {
            dimmed = unfit;
            damage.addAll();
        }
    }

    public boolean isDimmed(DrawnPin pin) {
        return dimmed != null && dimmed.test(pin);
    }

    /** Whether a link lies whole on the ground, or whole among what is lifted. */
    boolean isOnLayer(DrawnLink drawn, boolean liftedLayer) {
        GraphLink link = drawn.id();
        return isOnLayer(link.from().item(), liftedLayer)
                && isOnLayer(link.to().item(), liftedLayer)
                && (hiddenLinks.isEmpty() || !hiddenLinks.contains(link));
    }

    boolean isOnLayer(Item item, boolean liftedLayer) {
        return (!lifted.isEmpty() && lifted.contains(item)) == liftedLayer;
    }

    /** The colour that singles out an item, if any does. */
    @Nullable
    Ink accent(Item item) {
        return selected.contains(item) ? Ink.SELECTION : revision.of(item);
    }

    @Nullable
    Ink accent(GraphLink link) {
        return !selectedLinks.isEmpty() && selectedLinks.contains(link) ? Ink.SELECTION : revision.of(link);
    }

    private void damageUnlessMany(int compared, Runnable damageWhatDiffers) {
        if (compared > MOST_COMPARED) {
            damage.addAll();
        } else {
            damageWhatDiffers.run();
        }
    }

    private void damage(Item item) {
        Box box = geometry.box(item);
        if (box != null) {
            damage.add(box::intersects);
        }
    }

    private void damage(GraphLink id) {
        DrawnLink link = geometry.link(id);
        if (link != null) {
            damage.add(link::crosses);
        }
    }
}
