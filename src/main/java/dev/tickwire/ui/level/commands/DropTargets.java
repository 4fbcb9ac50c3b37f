package dev.tickwire.ui.level.commands;

import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Drops that may open a dialog, and so wait until the drag is over. */
public final class DropTargets {
    private DropTargets() {}

    /** @param effect what dropping here would do; null if nothing */
    public static void accept(Node target, Function<DragEvent, @Nullable Runnable> effect) {
        target.setOnDragOver(event -> {
            if (event.getGestureSource() instanceof Node && effect.apply(event) != null) {
                event.acceptTransferModes(TransferMode.COPY_OR_MOVE);
            }
        });
        target.setOnDragDropped(event -> {
            Runnable drop = effect.apply(event);
            event.setDropCompleted(drop != null);
            if (drop != null && event.getGestureSource() instanceof Node source) {
                source.addEventHandler(DragEvent.DRAG_DONE, new EventHandler<>() {
                    @Override
                    public void handle(DragEvent done) {
                        source.removeEventHandler(DragEvent.DRAG_DONE, this);
                        Platform.runLater(drop);
                    }
                });
            }
        });
    }
}
