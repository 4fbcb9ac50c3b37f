package dev.tickwire.ui.help;

import dev.tickwire.edit.Item;
import dev.tickwire.files.UserFolders;
import dev.tickwire.files.Version;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Dialogs;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;

/** Opens the help sheets. They are not modal, so that they can stay open beside the work. */
public final class Help {
    private Help() {}

    /** Opens at the selected node's type, if there is one. */
    public static void showNodeReference(Session session) {
        NodeReference reference = new NodeReference(session.editing().catalog().get());
        if (session.navigation().selection().get() instanceof Selection.Items chosen
                && session.editing().content().blueprint(chosen.blueprint()) != null) {
            Objects.requireNonNull(session.editing().content().blueprint(chosen.blueprint())).nodes().stream()
                    .filter(node -> chosen.items().contains(Item.node(node.id())))
                    .findFirst()
                    .ifPresent(node -> reference.turnTo(node.type()));
        }
        show(session.shell(), "Node reference", reference);
    }

    public static void showShortcuts(Shell shell) {
        show(shell, "Keyboard shortcuts", new ShortcutSheet());
    }

    public static void showAbout(Shell shell) {
        VBox about = new VBox(
                10,
                Views.text("Tickwire " + Version.current(), "text-bold"),
                Views.text("An editor and reversible debugger for the blueprints of gg-web-engine."),
                Views.text(
                        "Built with JavaFX, AtlantaFX, Ikonli with Feather icons, Jackson, picocli, the Eclipse Layout Kernel and TeaVM.",
                        "muted"),
                Views.text(
                        "Java " + Runtime.version() + "\nYour samples, recovered work and logs are in "
                                + UserFolders.data(),
                        "muted"));
        about.getStyleClass().add("dialog-text");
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
