package dev.tickwire.ui.help;

import dev.tickwire.edit.Item;
import dev.tickwire.files.UserFolders;
import dev.tickwire.files.Version;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;

/** Opens the help sheets. They are not modal, so that they can stay open beside the work. */
public final class Help {
    private Help() {}

    /** Opens at the selected node's type, if there is one. */
    public static void showNodeReference(Editing editing, Selection selection, Shell shell) {
        NodeReference reference = new NodeReference(editing.catalog().get());
        if (selection instanceof Selection.Items chosen) {
            editing.content().blueprintOrEmpty(chosen.blueprint()).nodes().stream()
                    .filter(node -> chosen.items().contains(Item.node(node.id())))
                    .findFirst()
                    .ifPresent(node -> reference.turnTo(node.type()));
        }
        show(shell, "Node reference", reference);
    }

    public static void showShortcuts(Shell shell) {
        show(shell, "Keyboard shortcuts", new ShortcutSheet(shell.actions()));
    }

    public static void showAbout(Shell shell) {
        VBox about = new VBox();
        Views.load(
                about,
                "about",
                Map.of("version", Version.current(), "java", Runtime.version(), "folder", UserFolders.data()));
        show(shell, "About Tickwire", about);
    }

    private static void show(Shell shell, String title, Node content) {
        Dialog<ButtonType> dialog = Dialogs.create(shell, title, content, ButtonType.CLOSE);
        dialog.setHeaderText(null);
        dialog.initModality(Modality.NONE);
        dialog.show();
        Views.focusFirstIn(content);
    }
}
