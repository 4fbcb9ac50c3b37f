package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Followers;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Route;
import dev.tickwire.edit.level.Routes;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.sim.Rays;
import dev.tickwire.sim.explore.Exploration.Survey;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.scene.perspective.Orbit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the scene shows: the level as it is written, or while it runs the debugger's moment. */
final class SceneViewModel {
    /** In perspective, lengths are as fine as suits a view of about this size in pixels. */
    private static final double USUAL_VIEW = 500;

    /** Sprites that are drawn away from their places while they are dragged. */
    record Offset(Set<String> names, Point by) {
        static final Offset NONE = new Offset(Set.of(), Point.ORIGIN);
    }

    /** What a handle that is being dragged would do to the level, with the new size, angle or place in words. */
    record Draft(Edit edit, String words) {}

    /** What the picture of the level at rest is made of. */
    private record Source(String name, Content scenery, Catalog catalog) {
        static Source of(OpenFile file) {
            return new Source(
                    file.name(),
                    file.content() instanceof Level level ? level.withoutGraphs() : Blueprint.EMPTY,
                    file.catalog());
        }
    }

    final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.FLAT);
    final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    final ObjectProperty<Orbit> orbit = new SimpleObjectProperty<>(Orbit.HOME);
    final ObjectProperty<Offset> dragged = new SimpleObjectProperty<>(Offset.NONE);
    final ObjectProperty<@Nullable Draft> draft = new SimpleObjectProperty<>();
    final Grid grid = new Grid(this::pixelsPerUnit);

    /** Whether the mouse is dragging something, so that the view must not move under it. */
    final BooleanProperty gripped = new SimpleBooleanProperty();

    /** In canvas units. */
    final ObjectProperty<@Nullable Box> marquee = new SimpleObjectProperty<>();

    /** What the mouse, or something that is being dropped, is over. */
    final ObjectProperty<@Nullable Sprite> pointedAt = new SimpleObjectProperty<>();

    /** The handle of a route that the mouse is over. */
    final ObjectProperty<Waypoints.@Nullable Handle> pointedWaypoint = new SimpleObjectProperty<>();

    private final Editing editing;
    private final Navigation navigation;
    private final Debugger debugger;
    private Source source;
    private Sprites maker;
    private WorldSetup world;
    private @Nullable List<Sprite> sprites;
    private List<Route> routes = List.of();
    private Set<Integer> selected = Set.of();

    /** @param onChange runs whenever the picture is out of date */
    SceneViewModel(Editing editing, Navigation navigation, Debugger debugger, Runnable onChange) {
        this.editing = editing;
        this.navigation = navigation;
        this.debugger = debugger;
        source = Source.of(editing.played().get());
        maker = new Sprites(source.catalog(), viewpoint.get());
        world = WorldSetup.of(editing.played().get().content().asLevel(), source.catalog());
        Runnable stale = () -> {
            sprites = null;
            pointedAt.set(null);
            onChange.run();
        };
        Runnable anew = () -> {
            maker = new Sprites(source.catalog(), viewpoint.get());
            stale.run();
        };
        Runnable edited = () -> {
            Source before = source;
            source = Source.of(level());
            if (!source.equals(before)) {
                world = WorldSetup.of(level().content().asLevel(), source.catalog());
                viewpoint.set(viewpoint.get().suiting(world));
                (source.catalog().equals(before.catalog()) ? stale : anew).run();
            }
        };
        viewpoint.subscribe((old, now) -> anew.run());
        viewpoint.set(viewpoint.get().suiting(world));
        Stream.of(editing.document(), editing.played()).forEach(each -> each.subscribe((old, now) -> edited.run()));
        editing.onUpdate(edited);
        draft.subscribe((old, now) -> stale.run());
        Runnable rerouted = () -> {
            List<Route> found = level().content() instanceof Level level
                    ? Routes.of(withDraft(level), source.catalog())
                    : List.of();
            if (!found.equals(routes)) {
                routes = found;
                onChange.run();
            }
        };
        Stream.of(editing.document().map(Document::content), editing.played(), editing.catalog(), draft)
                .forEach(each -> each.subscribe((old, now) -> rerouted.run()));
        // Those of a large level take a frame each.
        FrameBudget.later(rerouted);
        FrameBudget.later(this::sprites);

        // Most ticks move nothing, and need no painting.
        debugger.momentInView()
                .map(moment -> List.of(
                        moment.hasStarted(),
                        moment.state().entities(),
                        moment.nextInputs(),
                        moment.state().rays().isEmpty() ? -1 : moment.position().tick()))
                .subscribe(shown -> stale.run());
        debugger.momentInView()
                .map(moment -> List.of(moment.state().shot(), moment.state().timeScale()))
                .subscribe(shown -> onChange.run());
        navigation.selection().subscribe(selection -> {
            selected = selection instanceof Selection.Entities entities ? Set.copyOf(entities.indices()) : Set.of();
            onChange.run();
        });
        Stream.of(debugger.explored(), camera, orbit, dragged, marquee, pointedAt, pointedWaypoint, grid.snaps)
                .forEach(each -> each.subscribe((old, now) -> onChange.run()));
    }

    /** The one on show, which stays while the user is in a library. */
    OpenFile level() {
        return editing.played().get();
    }

    /** Leaves a library for the level, so that what the user does in the scene goes there. */
    void enterLevel() {
        editing.show(level());
    }

    boolean isRunning() {
        return debugger.momentInView().get().hasStarted();
    }

    /** Whether drags and keys change the level. In a simulation they go to the run; a connected game follows the edits. */
    boolean isEditable() {
        return !isRunning() || debugger.hasGame();
    }

    /** What the last exploration reached in this level. A run is watched without it. */
    Optional<Survey> explored() {
        return Optional.ofNullable(
                isRunning() ? null : debugger.explored().get().get(level()));
    }

    /** Those of some sprites that the last exploration did not reach. */
    Stream<Sprite> missed(List<Sprite> some) {
        return explored().stream()
                .map(survey -> Set.copyOf(survey.missedTriggers()))
                .flatMap(names -> some.stream().filter(sprite -> names.contains(sprite.name())));
    }

    boolean isInPerspective() {
        return viewpoint.get() == Viewpoint.PERSPECTIVE;
    }

    WorldSetup world() {
        return world;
    }

    /** In drawing order. A lone blueprint has no scene until it runs. */
    List<Sprite> sprites() {
        if (sprites == null) {
            sprites = isRunning() && draft.get() == null
                    ? maker.of(debugger.momentInView().get())
                    : level().content() instanceof Level level ? maker.of(withDraft(level), level().name()) : List.of();
        }
        return sprites;
    }

    private Level withDraft(Level level) {
        Draft now = draft.get();
        return now == null
                ? level
                : now.edit().apply(Document.of(level)).content().asLevel();
    }

    void applyDraft(String label) {
        Draft now = draft.get();
        if (now != null) {
            enterLevel();
            editing.apply(label, now.edit());
        }
    }

    List<Route> routes() {
        return routes;
    }

    /** Those that the run has cast lately. */
    List<Rays.Ray> rays() {
        return debugger.moment().get().state().rays();
    }

    int tick() {
        return debugger.moment().get().position().tick();
    }

    boolean isPointedAt(Sprite sprite) {
        Sprite pointed = pointedAt.get();
        return pointed != null
                && pointed.index() == sprite.index()
                && pointed.name().equals(sprite.name());
    }

    boolean isSelected(Sprite sprite) {
        return isSelected(sprite.index());
    }

    boolean isSelected(int index) {
        return selected.contains(index);
    }

    Stream<Sprite> selectionWithFollowers() {
        Set<Integer> moved = Followers.with(selected, level().content().asLevel());
        return sprites().stream().filter(sprite -> moved.contains(sprite.index()));
    }

    List<Sprite> selection() {
        return selected.isEmpty()
                ? List.of()
                : sprites().stream().filter(this::isSelected).toList();
    }

    void select(Stream<Sprite> some, boolean adding) {
        Stream<Integer> indices = Stream.concat(adding ? selected.stream() : Stream.empty(), some.map(Sprite::index));
        List<Integer> chosen =
                indices.filter(index -> index >= 0).distinct().sorted().toList();
        if (!chosen.isEmpty() && isEditable()) {
            enterLevel();
        }
        if (level().equals(editing.current().get())) {
            navigation.selection().set(Selection.ofEntities(chosen));
        }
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

    /** {@link Grid#move} for a sprite, in canvas units. */
    Point moveOf(Sprite sprite, Point by, boolean opposite) {
        Viewpoint view = viewpoint.get();
        return view.project(grid.move(sprite.position(), view.lift(by), opposite));
    }

    private double pixelsPerUnit() {
        return isInPerspective()
                ? USUAL_VIEW / orbit.get().distance()
                : camera.get().scale() * viewpoint.get().scale;
    }

    /** The level's first, which the engine's keys steer. */
    Optional<Sprite> player() {
        return sprites().stream()
                .filter(sprite -> sprite.kind() == Figure.Kind.PLAYER)
                .min((one, other) -> Integer.compareUnsigned(one.index(), other.index()));
    }

    /** What the view follows in a run: the Player, or else the entity that is called so. */
    Optional<Sprite> followed() {
        return player().or(() -> sprites().stream()
                .filter(sprite -> sprite.name().equals(EngineClasses.PLAYER))
                .findFirst());
    }
}
