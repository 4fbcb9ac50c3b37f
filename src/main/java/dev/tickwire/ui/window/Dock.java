package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Views;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/**
 * Panels at one side of the window, with an edge to drag. Unlike an item of a split pane, it keeps its size in pixels
 * while the window is resized or it is hidden.
 */
final class Dock extends BorderPane {
    private static final double LEAST = 120;
    private static final double LARGEST_SHARE = 0.6;

    record Saved(double size, boolean open) {}

    private final DoubleProperty size = new SimpleDoubleProperty();
    final BooleanProperty open = new SimpleBooleanProperty(true);
    private final PanelSlot slot;
    private double grip;

    /** @param room what the dock may take a share of */
    Dock(Side side, Supplier<Region> view, Region room) {
        slot = new PanelSlot(view);
        setCenter(slot);
        boolean across = side.isVertical();
        setMinSize(across ? USE_PREF_SIZE : 0, across ? 0 : USE_PREF_SIZE);
        (across ? prefWidthProperty() : prefHeightProperty())
                .bind(Bindings.min(
                        size, (across ? room.widthProperty() : room.heightProperty()).multiply(LARGEST_SHARE)));
        open.subscribe(shown -> Views.showIf(this, shown));
        Region edge = new Region();
        edge.getStyleClass().add("dock-edge");
        edge.setCursor(across ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        double sign = side == Side.LEFT ? 1 : -1;
        edge.setOnMousePressed(event ->
                grip = across ? getWidth() - sign * event.getSceneX() : getHeight() - sign * event.getSceneY());
        edge.setOnMouseDragged(event ->
                size.set(Math.max(LEAST, grip + sign * (across ? event.getSceneX() : event.getSceneY()))));
        switch (side) {
            case LEFT -> setRight(edge);
            case RIGHT -> setLeft(edge);
            case TOP -> setBottom(edge);
            case BOTTOM -> setTop(edge);
        }
    }

    /** It is made when it is first asked for. */
    @CanIgnoreReturnValue
    Node content() {
        return slot.content();
    }

    void reveal() {
        open.set(true);
        content();
    }

    Saved saved() {
        return new Saved(size.get(), open.get());
    }

    void restore(Saved saved) {
        size.set(Math.max(LEAST, saved.size));
        open.set(saved.open);
    }
}
