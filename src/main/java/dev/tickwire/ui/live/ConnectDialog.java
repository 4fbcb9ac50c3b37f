package dev.tickwire.ui.live;

import dev.tickwire.json.Json;
import dev.tickwire.live.Address;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import dev.tickwire.ui.forms.FormLayout;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import org.jspecify.annotations.Nullable;

/** Starts listening, and shows the line that a game needs until one connects. */
final class ConnectDialog {
    private final Shell shell;
    private final GameConnection connection;
    private @Nullable Dialog<ButtonType> open;

    ConnectDialog(Shell shell, GameConnection connection) {
        this.shell = shell;
        this.connection = connection;
        connection.state.subscribe((was, now) -> closeIf(now.isConnected() && !was.isConnected()));
        connection.asking.subscribe((was, now) -> closeIf(now != null));
    }

    private void closeIf(boolean done) {
        if (done && open != null) {
            open.close();
        }
    }

    void show() {
        BooleanProperty moved = new SimpleBooleanProperty();
        try {
            moved.set(!connection.listen());
        } catch (IOException failure) {
            tell(failure);
            return;
        }
        VBox form = new FormLayout("connect-game")
                .follow("line", connection.address.map(ConnectDialog::lineFor).orElse(""))
                .follow("moved", moved)
                .on(
                        "copy",
                        () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(
                                        DataFormat.PLAIN_TEXT,
                                        lineFor(Objects.requireNonNull(connection.address.get())))))
                .on("renew", () -> {
                    try {
                        connection.renew();
                        moved.set(false);
                    } catch (IOException failure) {
                        tell(failure);
                    }
                })
                .loadInto(new VBox());
        Dialog<ButtonType> dialog = Dialogs.create(shell, "Connect a game", form, ButtonType.CLOSE);
        dialog.initModality(Modality.WINDOW_MODAL);
        dialog.setOnHidden(event -> open = null);
        open = dialog;
        dialog.show();
    }

    private void tell(IOException failure) {
        shell.notifyError("Connecting a game failed", String.valueOf(failure.getMessage()));
    }

    private static String lineFor(Address address) {
        return "const tickwire = install(gg, world, { editor: " + Json.quote(address.url()) + " });";
    }
}
