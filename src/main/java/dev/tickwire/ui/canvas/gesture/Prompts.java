package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.SettingLabel;
import dev.tickwire.ui.canvas.state.Landing;

/** What a gesture can ask the view to open. */
public interface Prompts {
    void searchNode(Landing landing);

    /** Opens the menu for what is selected, at a point of the canvas. */
    void showMenu(Point at);

    /** Edits a node's key setting, a terminal's name or a comment's text in place. */
    void editInPlace(Item item);

    /** Edits any setting where it is written. */
    void editInPlace(SettingLabel setting);
}
