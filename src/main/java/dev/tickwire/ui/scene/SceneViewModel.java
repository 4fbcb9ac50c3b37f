package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.debug.Debugger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the scene shows: the level as it is written, or while it runs the debugger's moment. */
final class SceneViewModel {
    private static final double SMALL_IN_REACHES = 16;

    /** In pixels of the screen. */
    private static final double REACH = 5;

    /** Sprites that are drawn away from their places while they are dragged. */
    record Offset(Set<String> names, Point by) {
        static final Offset NONE = new Offset(Set.of(), Point.ORIGIN);
    }

    final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.FLAT);
    final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    final ObjectProperty<Offset> dragged = new SimpleObjectProperty<>(Offset.NONE);

    /** In canvas units. */
    final ObjectProperty<@Nullable Box> marquee = new SimpleObjectProperty<>();

    /** What the mouse, or something that is being dropped, is over. */
    final ObjectProperty<@Nullable Sprite> pointedAt = new SimpleObjectProperty<>();

    private final Editing editing;
    private final Navigation navigation;
    private final Debugger debugger;
    private Sprites maker;
    private @Nullable List<Sprite> sprites;
    private Set<Integer> selected = Set.of();

    /** @param onChange runs whenever the picture is out of date */
    SceneViewModel(Editing editing, Navigation navigation, Debugger debugger, Runnable onChange) {
        this.editing = editing;
        this.navigation = navigation;
        this.debugger = debugger;
        maker = new Sprites(editing.catalog().get(), viewpoint.get());
        Runnable stale = () -> {
            sprites = null;
            pointedAt.set(null);
            onChange.run();
        };
        Runnable anew = () -> {
            maker = new Sprites(editing.catalog().get(), viewpoint.get());
            stale.run();
        };
        viewpoint.subscribe((old, now) -> anew.run());
        editing.catalog().subscribe((old, now) -> anew.run());
        editing.file().subscribe((old, now) -> stale.run());
        editing.document().map(SceneViewModel::scenery).subscribe(content -> {
            boolean threeD = Dimensions.isThreeD(content.asLevel());
            if (threeD != viewpoint.get().isThreeD()) {
                viewpoint.set(threeD ? Viewpoint.TOP : Viewpoint.FLAT);
            }
            stale.run();
        });
        // Most ticks move nothing, and need no painting.
        debugger.moment()
                .map(moment -> List.of(moment.hasStarted(), moment.state().entities(), moment.nextInputs()))
                .subscribe(shown -> stale.run());
        navigation.selection().subscribe(selection -> {
            selected = selection instanceof Selection.Entities entities ? Set.copyOf(entities.indices()) : Set.of();
            onChange.run();
        });
        Stream.of(camera, dragged, marquee, pointedAt)
                .forEach(source -> source.subscribe((old, now) -> onChange.run()));
    }

    boolean isRunning() {
        return debugger.moment().get().hasStarted();
    }

    /** In drawing order. A lone blueprint has no scene until it runs. */
    List<Sprite> sprites() {
        if (sprites == null) {
            sprites = isRunning()
                    ? maker.of(debugger.moment().get())
                    : editing.content() instanceof Level level ? maker.of(level, editing.levelName()) : List.of();
        }
        return sprites;
    }

    boolean isSelected(Sprite sprite) {
        return selected.contains(sprite.index());
    }

    List<Sprite> selection() {
        return sprites().stream().filter(this::isSelected).toList();
    }

    /** Of several, the smallest, so that nothing hides behind a floor or inside a zone. A plane is found at its origin only. */
    @Nullable
    Sprite spriteAt(Point onScreen) {
        Point point = camera.get().toCanvas(onScreen);
        double reach = REACH / camera.get().scale();
        Sprite found = null;
        for (Sprite sprite : sprites()) {
            boolean hit = sprite.kind().isMarked()
                    ? Box.around(sprite.at(), 1.5 * reach).contains(point)
                    : sprite.isAt(point, reach);
            if (hit && (found == null || weight(sprite, reach) <= weight(found, reach))) {
                found = sprite;
            }
        }
        return found;
    }

    /**
     * The marker of an entity without a position, such as a sky, is at the origin by chance, and yields to small shapes
     * there.
     */
    private double weight(Sprite sprite, double reach) {
        if (sprite.kind() == Figure.Kind.MARKER && !sprite.spec().json().has("position")) {
            return Math.pow(SMALL_IN_REACHES * reach, 2);
        }
        return isRunning() && sprite.kind() == Figure.Kind.PLAYER ? -1 : sprite.cover();
    }

    void select(Stream<Sprite> some, boolean adding) {
        Stream<Integer> indices = Stream.concat(adding ? selected.stream() : Stream.empty(), some.map(Sprite::index));
        navigation
                .selection()
                .set(Selection.ofEntities(
                        indices.filter(index -> index >= 0).distinct().sorted().toList()));
    }

    void toggle(Sprite sprite) {
        boolean adding = !isSelected(sprite);
        select(
                adding ? Stream.of(sprite) : selection().stream().filter(other -> other.index() != sprite.index()),
                adding);
    }

    /** Moves the selected entities in the document. */
    void moveSelection(Point by) {
        Viewpoint view = viewpoint.get();
        List<Integer> indices = selection().stream().map(Sprite::index).toList();
        editing.apply("Move", PropertyEdits.move(new Targets.Placed(indices), view.lift(by), view.isThreeD()));
    }

    /** The least power of ten of the level's units that is so many pixels on the screen, in canvas units. */
    double roundLength(double pixels) {
        double unit = viewpoint.get().scale;
        return Math.pow(10, Math.ceil(Math.log10(pixels / (camera.get().scale() * unit)))) * unit;
    }

    /** What a drag or a nudge moves by. */
    double step() {
        return roundLength(0.7);
    }

    Point snapped(Point point) {
        return new Point(Math.rint(point.x() / step()) * step(), Math.rint(point.y() / step()) * step());
    }

    /** The entity that the arrow keys steer: the player, else the one selected. */
    Optional<Sprite> hero() {
        return sprites().stream()
                .filter(sprite ->
                        sprite.kind() == Figure.Kind.PLAYER || sprite.name().equals(EngineClasses.PLAYER))
                .findFirst()
                .or(() -> selection().stream().findFirst());
    }

    /** What of a document the scene shows. */
    private static Content scenery(Document document) {
        return document.content() instanceof Level level ? level.withoutGraphs() : Blueprint.EMPTY;
    }
}
