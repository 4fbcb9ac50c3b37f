package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.SettingLabel;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Landing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.input.MouseButton;

/** A mouse button that went down on something: what a drag from there does, and what a click does. */
record Press(CanvasModel model, Popups popups, MouseButton button, Pointer pointer, Hit hit, boolean spaceHeld) {
    Gesture drag() {
        if (button != MouseButton.PRIMARY || spaceHeld) {
            return new PanGesture(model.view(), pointer.at());
        }
        if (hit instanceof DrawnPin pin) {
            return new LinkGesture(
                    model, popups, pin, pointer.shortcut() ? model.geometry().linksOf(pin) : List.of());
        }
        if (hit instanceof Hit.OnBend on) {
            return new BendGesture(model, on.link(), on.index());
        }
        if (hit instanceof Hit.OnComment on && (on.across() != 0 || on.down() != 0)) {
            return new ResizeGesture(model, on);
        }
        Item item = hit.item();
        Box held = item == null ? null : model.geometry().box(item);
        if (item == null || held == null) {
            return new MarqueeGesture(model, pointer);
        }
        if (!model.selected().contains(item)) {
            select(pointer);
        }
        return new MoveGesture(model, pointer, held);
    }

    /** Whether it is the main button, on the ground or on a link. */
    boolean isOnFreeCanvas() {
        return button == MouseButton.PRIMARY && (hit instanceof Hit.Ground || hit instanceof Hit.OnLink);
    }

    void click(int count) {
        if (button == MouseButton.SECONDARY) {
            openMenu();
        } else if (button == MouseButton.PRIMARY && !spaceHeld) {
            if (pointer.alt() && (hit instanceof DrawnPin || hit.link() != null)) {
                remove();
            } else if (count == 2 && !pointer.extending()) {
                doubleClick();
            } else {
                select(pointer);
            }
        }
    }

    private void select(Pointer keys) {
        model.select(
                keys.choose(model.selected(), Stream.ofNullable(hit.item())),
                keys.choose(model.selectedLinks(), Stream.ofNullable(hit.link()).map(DrawnLink::id)),
                !keys.extending() && hit instanceof DrawnPin pin ? pin : null);
    }

    private void openMenu() {
        if (hit instanceof Hit.Ground) {
            popups.searchNode(new Landing.OnGround(pointer.at()));
            return;
        }
        Item item = hit.item();
        if (item == null || hit instanceof DrawnPin || !model.selected().contains(item)) {
            select(pointer.withoutKeys());
        }
        popups.showMenu(pointer.at());
    }

    private void remove() {
        if (hit instanceof DrawnPin pin) {
            model.apply("Break links", graph -> LinkEdits.disconnect(graph, graph.links(pin.port(), pin.side())));
        } else if (hit instanceof Hit.OnLink on) {
            model.apply(
                    "Break link",
                    graph -> LinkEdits.disconnect(graph, List.of(on.link().id())));
        } else if (hit instanceof Hit.OnBend on) {
            changeBends("Remove bend", on.link(), bends -> bends.remove(on.index()));
        }
    }

    private void doubleClick() {
        Item item = hit.item();
        Optional<SettingLabel> setting = SettingLabel.at(
                model.geometry(), pointer.at(), model.view().camera().scale());
        if (setting.isPresent()) {
            model.select(List.of(setting.get().node()));
            popups.inPlace().open(setting.get());
        } else if (hit instanceof Hit.OnLink on) {
            Point bend = new Point(
                    Math.rint(pointer.at().x()), Math.rint(pointer.at().y()));
            changeBends("Add bend", on.link(), bends -> bends.add(on.curve(), bend));
        } else if (hit instanceof Hit.OnBend) {
            remove();
        } else if (item == null) {
            popups.searchNode(new Landing.OnGround(pointer.at()));
        } else {
            model.select(List.of(item));
            Actions actions = model.shell().actions();
            actions.run(
                    actions.enabled(Action.ENTER_SUBGRAPH).getValue() ? Action.ENTER_SUBGRAPH : Action.EDIT_ON_NODE);
        }
    }

    private void changeBends(String label, DrawnLink link, Consumer<List<Point>> change) {
        List<Point> bends = new ArrayList<>(link.bends());
        change.accept(bends);
        model.apply(label, graph -> LayoutEdits.bend(graph, link.id(), List.copyOf(bends)));
    }
}
