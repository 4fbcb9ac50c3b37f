package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Targets;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.ContextMenus;
import dev.tickwire.ui.level.commands.BindCommands;
import dev.tickwire.ui.level.commands.DropTargets;
import dev.tickwire.ui.level.commands.EntityClipboard;
import dev.tickwire.ui.level.commands.EntityCommands;
import dev.tickwire.ui.level.commands.SelectionCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The scene's shortcuts, its context menu, and what is dropped on it: a template to place, or something to bind. */
final class SceneCommands {
    private final Region surface;
    private final Session session;
    private final SceneViewModel scene;
    private final Picking picking;
    private final SelectionCommands selected;

    SceneCommands(Region surface, Session session, Debugger debugger, SceneViewModel scene) {
        this.surface = surface;
        this.session = session;
        this.scene = scene;
        picking = new Picking(scene, surface);
        Actions actions = session.shell().actions();
        selected = new SelectionCommands(session.editing(), session.navigation(), session.shell());

        ObservableValue<Boolean> possible = selected.possible();
        // Backspace is one of the level's keys while it runs.
        ObservableValue<Boolean> deletable = Bindings.createBooleanBinding(
                () -> possible.getValue() && !scene.isRunning(),
                possible,
                debugger.momentInView().map(Moment::hasStarted));
        actions.handleIn(surface, Action.DELETE, selected::delete, deletable);
        actions.handleIn(surface, Action.DUPLICATE, selected::duplicate, possible);
        actions.handleIn(surface, Action.RENAME, selected::rename, possible);
        actions.handleIn(surface, Action.SELECT_ALL, () -> scene.select(scene.sprites().stream(), false));
        new EntityClipboard(session.editing(), session.navigation(), session.shell()).register(surface);
        DropTargets.accept(surface, event -> drop(event).orElse(null));
        surface.setOnDragExited(event -> scene.pointedAt.set(null));
    }

    void showMenu(MouseEvent event) {
        Waypoints.Handle waypoint = scene.pointedWaypoint.get();
        if (waypoint != null) {
            scene.enterLevel();
            MenuItem remove = new MenuItem("Remove waypoint " + waypoint.index());
            remove.setOnAction(chosen ->
                    session.editing().apply("Remove waypoint", waypoint.route().remove(waypoint.index())));
            ContextMenus.show(surface, List.of(remove), event.getScreenX(), event.getScreenY());
            return;
        }
        Vec place = picking.placeAt(new Point(event.getX(), event.getY()));
        MenuItem add = new MenuItem("Add entity here…");
        add.setDisable(!session.shell().actions().enabled(Action.ADD_ENTITY).getValue());
        add.setOnAction(
                chosen -> new EntityCommands(session.editing(), session.navigation(), session.shell()).add(place));
        List<MenuItem> items = new ArrayList<>(selected.menu());
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.addAll(List.of(
                add,
                session.shell().actions().menuItem(Action.PASTE),
                session.shell().actions().menuItem(Action.FRAME_ALL)));
        ContextMenus.show(surface, items, event.getScreenX(), event.getScreenY());
    }

    /** An entity that is selected stands for the whole selection. */
    private Optional<Runnable> drop(DragEvent event) {
        Point pointer = new Point(event.getX(), event.getY());
        if (event.getDragboard().getContent(Drags.TEMPLATE) instanceof String template) {
            Vec place = picking.placeAt(pointer);
            return Optional.of(() -> {
                scene.enterLevel();
                new EntityCommands(session.editing(), session.navigation(), session.shell()).place(template, place);
            });
        }
        Sprite sprite = picking.spriteAt(pointer);
        Optional<Runnable> drop = Optional.ofNullable(sprite)
                .filter(found -> found.index() >= 0
                        && scene.level().equals(session.editing().current().get())
                        && session.editing().content() instanceof Level)
                .map(found -> new Targets.Placed((scene.isSelected(found) ? scene.selection() : List.of(found))
                        .stream().map(Sprite::index).toList()))
                .map(targets -> new BindCommands(session.editing(), session.navigation(), session.shell())
                        .dropOn(targets, event.getDragboard()));
        scene.pointedAt.set(drop.isPresent() ? sprite : null);
        return drop;
    }
}
