package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.PinPainter;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.Descriptions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Lights what the pointer rests on, and says what it is. It also marks the pin that has the keyboard. */
public final class Hover implements Overlay {
    private static final Duration TOOLTIP_DELAY = Duration.millis(550);
    private static final double HINT_GAP = 18;
    private static final double WIDEST_HINT = 380;

    private final CanvasModel model;
    private final Node surface;
    private final Label hint = new Label();
    private final PauseTransition rest = new PauseTransition(TOOLTIP_DELAY);
    private Hit hit = new Hit.Ground();
    private @Nullable Point onScreen;

    /** @param more gives further lines for what is said about a thing */
    public Hover(CanvasModel model, Node surface, Function<Hit, String> more) {
        this.model = model;
        this.surface = surface;

        rest.setOnFinished(event -> showHint(
                Descriptions.of(hit, model.highlights()) + more.apply(hit),
                Objects.requireNonNullElse(onScreen, Point.ORIGIN)));
        surface.addEventHandler(MouseEvent.MOUSE_MOVED, event -> moveTo(new Point(event.getX(), event.getY())));
        surface.addEventHandler(MouseEvent.MOUSE_EXITED, event -> {
            onScreen = null;
            clear();
        });
        model.onGraphChange(this::clear);
        model.view().cameraProperty().subscribe((old, now) -> clear());
    }

    /** To be put above the surface, unmanaged and with the same origin. */
    public Label hint() {
        return hint;
    }

    /** Where on the canvas the pointer is; empty while it is outside the view. */
    public Optional<Point> point() {
        return Optional.ofNullable(onScreen).map(model.view().camera()::toCanvas);
    }

    private void moveTo(Point point) {
        onScreen = point;
        Hit now = model.hitAt(model.view().camera().toCanvas(point));
        light(now);
        Cursor usual = now instanceof DrawnPin ? Cursor.CROSSHAIR : Cursor.DEFAULT;
        surface.setCursor(now instanceof Hit.OnComment on ? ResizeGesture.cursorOn(on) : usual);
        if (!hint.isVisible() && !(now instanceof Hit.Ground)) {
            rest.playFromStart();
        }
    }

    private void light(Hit now) {
        if (!now.equals(hit)) {
            hit = now;
            hideHint();
            model.repaint();
        }
    }

    void clear() {
        light(new Hit.Ground());
    }

    /** Shows a text beside a point of the view, on whichever side has room; an empty text shows nothing. */
    void showHint(String text, Point beside) {
        hint.setVisible(!text.isEmpty());
        if (!text.isEmpty()) {
            hint.setText(text);
            double width = Math.min(WIDEST_HINT, Math.ceil(hint.prefWidth(-1)) + 1);
            double height = hint.prefHeight(width);
            double below = beside.y() + HINT_GAP;
            double x = Math.max(0, Math.min(beside.x() + HINT_GAP, model.view().width() - width));
            double y = below + height <= model.view().height() ? below : Math.max(0, beside.y() - HINT_GAP - height);
            hint.resizeRelocate(Math.rint(x), Math.rint(y), width, height);
        }
    }

    void hideHint() {
        rest.stop();
        hint.setVisible(false);
    }

    @Override
    public boolean isBlank() {
        return !(hit instanceof DrawnPin) && hit.link() == null && keyboardPin().isEmpty();
    }

    private Optional<DrawnPin> keyboardPin() {
        return model.pin().filter(pin -> model.preview().lifted().isEmpty());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        keyboardPin().ifPresent(pin -> PinPainter.halo(pen, pin, Ink.SELECTION));

        if (hit instanceof DrawnPin pin) {
            light(pen, visible, model.geometry().linksOf(pin));
            PinPainter.halo(pen, pin, Ink.HOVER);
        } else {
            light(pen, visible, Stream.ofNullable(hit.link()).toList());
        }
    }

    private void light(Pen pen, Box visible, List<DrawnLink> links) {
        links.stream()
                .filter(link -> !model.selectedLinks().contains(link.id()) && link.crosses(visible))
                .limit(LinkPainter.MOST_GLOWING)
                .forEach(link -> LinkPainter.glow(pen, link, Ink.HOVER));
    }
}
