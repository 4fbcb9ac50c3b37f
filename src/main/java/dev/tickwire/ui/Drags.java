package dev.tickwire.ui;

import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;

/** What can be dragged between panels. The content of each format is a name, as a {@code String}. */
public final class Drags {
    public static final DataFormat NODE_TYPE = new DataFormat("application/x-tickwire-node-type");
    public static final DataFormat VARIABLE = new DataFormat("application/x-tickwire-variable");
    /** Goes with a {@link #VARIABLE} if a key was held as the drag began: true to set it, false to get it. */
    public static final DataFormat SETS = new DataFormat("application/x-tickwire-sets");

    public static final DataFormat ENTITY = new DataFormat("application/x-tickwire-entity");
    public static final DataFormat TEMPLATE = new DataFormat("application/x-tickwire-template");
    public static final DataFormat BLUEPRINT = new DataFormat("application/x-tickwire-blueprint");

    private static final PseudoClass PICTURED = PseudoClass.getPseudoClass("pictured");

    private Drags() {}

    /** Starts a drag from a {@code DRAG_DETECTED} handler, with a picture of {@code source} under the cursor. */
    public static void start(Node source, DataFormat format, String name) {
        start(source, Map.of(format, name));
    }

    /** The same for a variable. A drop does not tell which keys are down, so those of the press count. */
    public static void startVariable(Node source, String name, MouseEvent press) {
        boolean decided = press.isAltDown() || press.isShortcutDown();
        start(source, decided ? Map.of(VARIABLE, name, SETS, press.isAltDown()) : Map.of(VARIABLE, name));
    }

    private static void start(Node source, Map<DataFormat, Object> content) {
        var board = source.startDragAndDrop(TransferMode.ANY);
        // A snapshot is white where the source has no background, and not every desktop can show a transparent one.
        source.pseudoClassStateChanged(PICTURED, true);
        board.setDragView(source.snapshot(null, null));
        source.pseudoClassStateChanged(PICTURED, false);
        board.setContent(content);
    }
}
