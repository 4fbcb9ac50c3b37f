package dev.tickwire.ui.canvas;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Overlay;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.PinPainter;
import dev.tickwire.ui.canvas.state.CanvasModel;

/** Marks the pin that has the keyboard. */
record PinCursor(CanvasModel model) implements Overlay {
    @Override
    public boolean isBlank() {
        return model.pin().isEmpty() || !model.preview().lifted().isEmpty();
    }

    @Override
    public void paint(Pen pen, Box visible) {
        model.pin().ifPresent(pin -> PinPainter.halo(pen, pin, Ink.SELECTION));
    }
}
