package dev.tickwire.ui;

import java.util.List;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Something that the menus, the command palette and the shortcut sheet list: an {@link Action}, or going to a {@link Panel}. */
public interface MenuCommand {
    Action.Group group();

    String label();

    @Nullable
    Feather icon();

    /** Its shortcuts. Menus show the first. */
    List<KeyCombination> keys();

    /** The first shortcut as the platform writes it; empty if there is none. */
    default String keyText() {
        return keys().isEmpty() ? "" : keys().get(0).getDisplayText();
    }

    /** The label where no menu stands around it. */
    default String title() {
        return (group() == Action.Group.PANELS ? "Go to " : "") + label().replace("…", "");
    }

    /** The title with its shortcut, for a tooltip. */
    default String hint() {
        return title() + (keys().isEmpty() ? "" : " (" + keyText() + ")");
    }
}
