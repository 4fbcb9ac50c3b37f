package dev.tickwire.ui.window;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.ui.Assembly;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.Session;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** A window's content between its menus and its status bar. The {@link Assembly} starts once there is something to show. */
final class WindowRoot extends BorderPane {
    private static final Duration SLOW_OPENING = Duration.millis(400);

    private final Session session;
    private final Assembly assembly;
    private final BorderPane document = new BorderPane();

    WindowRoot(Session session, Supplier<Node> menus) {
        this.session = session;
        assembly = session.shell().assembly();
        setTop(Assembly.roomFor("menu-bar"));
        setBottom(Assembly.roomFor("status-line"));
        assembly.add(() -> setTop(menus.get()));
        assembly.add(this::statusLine);
        session.shell().onNotice(notice -> statusLine().show(notice));

        // A file that is slow to read must not keep its own progress and Cancel from the window.
        PauseTransition slow = new PauseTransition(SLOW_OPENING);
        slow.setOnFinished(event -> {
            if (isEmpty()) {
                assembly.start(getScene());
            }
        });
        slow.play();
    }

    boolean isEmpty() {
        return getCenter() == null;
    }

    void show(Node content) {
        setCenter(content);
        assembly.start(getScene());
    }

    /** @param troubles what is wrong with the window's files, for a banner over the foot of the workbench */
    void showDocument(Workbench workbench, ObservableValue<String> troubles) {
        document.setCenter(workbench);
        StackPane layers = new StackPane(document);
        layers.setMinSize(0, 0);
        assembly.add(() -> {
            Banner banner = new Banner(Feather.ALERT_TRIANGLE);
            banner.getStyleClass().add("file-troubles");
            banner.setPickOnBounds(false);
            banner.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            layers.getChildren().add(banner);
            // Without a skin, it would miss that it is to be shown.
            banner.applyCss();
            banner.textProperty().bind(troubles);
        });
        show(layers);
    }

    void showAboveDocument(Node bar) {
        document.setTop(bar);
    }

    @CanIgnoreReturnValue
    private StatusLine statusLine() {
        if (!(getBottom() instanceof StatusLine)) {
            setBottom(new StatusLine(session.editing(), session.navigation(), session.shell()));
        }
        return (StatusLine) getBottom();
    }
}
